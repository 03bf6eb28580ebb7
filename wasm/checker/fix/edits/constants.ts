// Edits of a number, a character or a truth value, and adding or dropping a 1.

import { calleeOf, type Expression, nodesIn, numberOf, ofKind } from "../../syntax/tree.ts";
import { COMPARISONS, isInteger, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { changeIn } from "../sites.ts";
import type { Subject } from "../subject.ts";
import { isCondition, isDiscarded, isNumber, isWritten, operatorOf } from "../usage.ts";

const CELLS = ["'X'", "'.'", "'S'", "'D'"];

function* otherLiterals(subject: Subject): Generator<Candidate> {
  const literals = subject.all("literal");
  const ownLetters = literals.filter(({ type, text }) => type === "char" && text.length === 3).map(({ text }) => text);
  for (const node of literals) {
    const { type, text } = node;
    const to = (cost: number, meant: string | number): Candidate[] =>
      String(meant) === text ? [] : subject.edit("constant", cost, node, replaceWith(node, String(meant)));
    const number = numberOf(node);
    if (type === "bool") yield* to(Cost.common, text === "true" ? "false" : "true");
    if (type === "char" && text.length === 3) {
      for (const letter of new Set([...CELLS, ...ownLetters])) {
        const isMiscased = letter === text.toUpperCase() || (letter === "'X'" && text === "'#'");
        yield* to(isMiscased ? Cost.suspected : CELLS.includes(letter) ? 2.5 : Cost.plausible, letter);
      }
    }
    if (
      number === undefined ||
      (node.parent?.kind === "call" && /^(?:tie|sync_with_stdio)$/.test(calleeOf(node.parent)))
    )
      continue;
    // `x + 0` and `x + 2` are no way to write anything here.
    const isAdded = /^[-+]$/.test(operatorOf(node.parent));
    if (isAdded) yield* to(Cost.suspected, 1);
    else if (number > 0) yield* to(2.2, number - 1);
    if (!isAdded) yield* to(2.2, number + 1);
    if (number === 0 && !isAdded) yield* to(Cost.rare, -1);
    if (number > 1 && COMPARISONS.includes(operatorOf(node.parent))) yield* to(Cost.plausible, 4);
  }
  // One letter that is wrong wherever it stands, such as 'x' for 'X'.
  for (const wrong of new Set(ownLetters.filter((letter) => !CELLS.includes(letter)))) {
    const meant = CELLS.includes(wrong.toUpperCase()) ? wrong.toUpperCase() : "'X'";
    const changes = literals.flatMap(
      (node) => (node.text === wrong && changeIn(subject.program, node, [replaceWith(node, meant)])) || [],
    );
    if (changes.length > 1) yield { kind: "constant", cost: Cost.common, changes };
  }
}

/** Whether `node + 1` needs no brackets here. */
const takesSum = (node: Expression): boolean =>
  node.parent?.kind === "binary"
    ? !/^[-*/%]$/.test(operatorOf(node.parent)) || (operatorOf(node.parent) === "-" && node.parent.left === node)
    : node.parent?.kind !== "prefix";

function* offByOne(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const node of subject.expressions) {
    const isSum = /^[-+]$/.test(operatorOf(node)) && node.kind === "binary";
    if (isSum && numberOf(node.right) !== undefined) {
      yield* subject.edit("off_by_one", 2.5, node, { from: node.left.to, to: node.to, text: "" });
      continue;
    }
    // One 1 for each sum is enough, at its end.
    const isInSum = node.parent?.kind === "binary" && /^[-+]$/.test(operatorOf(node.parent));
    const isValue = isSum || node.kind === "name" || node.kind === "member" || operatorOf(node) === "*";
    if (
      !isValue ||
      isInSum ||
      !isInteger(typeOf(program, node)) ||
      isWritten(program, node) ||
      isCondition(node) ||
      isDiscarded(node)
    )
      continue;
    if (!takesSum(node)) continue;
    const cost = node.parent?.kind === "call" ? 2.6 : 3.2;
    for (const sign of ["+", "-"])
      yield* subject.edit("off_by_one", cost, node, insertAt(node.to, subject.styled(` ${sign} 1`)));
  }
}

/** A loop that counts from 0 where the rest of the program counts from 1, or the reverse. */
function* shiftedLoops(subject: Subject): Generator<Candidate> {
  for (const loop of ofKind(subject.program.nodes, "loop")) {
    const first = loop.start && ofKind(nodesIn(loop.start), "literal")[0];
    const shifted = { "0<": ["1", "<="], "1<=": ["0", "<"] }[`${first?.text}${operatorOf(loop.test)}`];
    if (!first || !shifted || loop.test?.kind !== "binary") continue;
    const changes = [
      changeIn(subject.program, first, [replaceWith(first, shifted[0] ?? "")]),
      changeIn(subject.program, loop.test, [replaceWith(loop.test.operator, shifted[1] ?? "")]),
    ].filter((change) => change !== undefined);
    yield { kind: "off_by_one", cost: Cost.plausible, changes };
  }
}

/** A difference of coordinates that may be negative, as in `t - (x - ex)`. */
function* missingAbs(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  if (!/\babs\b|std(?:c\+\+|lib)/.test(program.text)) return;
  for (const node of subject.all("binary")) {
    const { parent } = node;
    const isDistance = [node.left, node.right].some((side) =>
      [roles.door?.row, roles.door?.col].includes(subject.text(side)),
    );
    if (operatorOf(node) !== "-" || parent?.kind !== "brackets" || !isDistance || !isNumber(program, node)) continue;
    yield* subject.edit("absolute", 1.5, parent, insertAt(parent.from, "abs"));
  }
}

export function* constantEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherLiterals, offByOne, shiftedLoops, missingAbs]) yield* edits(subject);
}
