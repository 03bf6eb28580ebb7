// Edits of a number, a character or a truth value, and adding or dropping a 1.

import {
  calleeOf,
  type Expression,
  type Node,
  type NodeOf,
  nodesIn,
  numberOf,
  ofKind,
  type Program,
} from "../../syntax/tree.ts";
import { isInteger, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, erase, insertAt, replaceWith } from "../candidate.ts";
import { changeIn } from "../sites.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isComparison, isCondition, isDiscarded, isNumber, isWritten, operatorOf } from "../usage.ts";

const CELLS = ["'X'", "'.'", "'S'", "'D'"];

/** Such as `'X'`, but not `'\n'`. */
const isLetter = ({ type, text }: NodeOf<"literal">): boolean => type === "char" && text.length === 3;

const isSum = (node: Node | undefined): boolean => node?.kind === "binary" && hasOperator(node, "+", "-");

/** The code of a literal that may have been meant, and its cost. */
type Guess = readonly [meant: string, cost: number];

function lettersFor(text: string, ownLetters: readonly string[]): Guess[] {
  return [...new Set([...CELLS, ...ownLetters])].map((letter) => {
    const isSameThing = letter === text.toUpperCase() || (letter === "'X'" && text === "'#'");
    if (isSameThing) return [letter, Cost.suspected];
    return [letter, CELLS.includes(letter) ? 2.5 : Cost.plausible];
  });
}

function numbersFor(node: Expression): Guess[] {
  const { parent } = node;
  const number = numberOf(node);
  const setsUpStreams = parent?.kind === "call" && ["tie", "sync_with_stdio"].includes(calleeOf(parent));
  if (number === undefined || setsUpStreams) return [];
  // In this problem, hardly anything but 1 is added or subtracted.
  if (hasOperator(parent, "+", "-")) return [["1", Cost.suspected]];
  const guesses: Guess[] = number > 0 ? [[`${number - 1}`, 2.2]] : [["-1", Cost.rare]];
  guesses.push([`${number + 1}`, 2.2]);
  // The limit of a loop over the four moves.
  if (number > 1 && isComparison(parent)) guesses.push(["4", Cost.plausible]);
  return guesses;
}

function* otherLiterals(subject: Subject): Generator<Candidate> {
  const literals = subject.all("literal");
  const ownLetters = literals.filter(isLetter).map(({ text }) => text);
  for (const node of literals) {
    const guesses = isLetter(node) ? lettersFor(node.text, ownLetters) : numbersFor(node);
    if (node.type === "bool") guesses.push([node.text === "true" ? "false" : "true", Cost.common]);
    for (const [meant, cost] of guesses)
      if (meant !== node.text) yield* subject.edit("constant", cost, node, replaceWith(node, meant));
  }
}

/** One letter that is wrong wherever it stands, such as 'x' for 'X'. */
function* repeatedLetters(subject: Subject): Generator<Candidate> {
  const strange = subject.all("literal").filter((node) => isLetter(node) && !CELLS.includes(node.text));
  for (const wrong of new Set(strange.map(({ text }) => text))) {
    const meant = CELLS.includes(wrong.toUpperCase()) ? wrong.toUpperCase() : "'X'";
    const changes = strange
      .filter(({ text }) => text === wrong)
      .flatMap((node) => changeIn(subject.program, node, [replaceWith(node, meant)]) ?? []);
    if (changes.length > 1) yield { kind: "constant", cost: Cost.common, changes };
  }
}

/** Whether `+ 1` may be written after it, with no brackets. A sum gets it only once, at its end. */
function canTakeOne(program: Program, node: Expression): boolean {
  const { parent } = node;
  const isValue = node.kind === "name" || node.kind === "member" || isSum(node) || hasOperator(node, "*");
  const isOperand = parent?.kind === "prefix" || hasOperator(parent, "+", "-", "*", "/", "%");
  if (!isValue || isOperand || !isInteger(typeOf(program, node))) return false;
  return !isWritten(program, node) && !isCondition(node) && !isDiscarded(node);
}

function* offByOne(subject: Subject): Generator<Candidate> {
  for (const node of subject.expressions) {
    if (node.kind === "binary" && isSum(node) && numberOf(node.right) !== undefined) {
      yield* subject.edit("off_by_one", 2.5, node, erase(node.left.to, node.to));
    } else if (canTakeOne(subject.program, node)) {
      const cost = node.parent?.kind === "call" ? 2.6 : 3.2;
      for (const one of [" + 1", " - 1"])
        yield* subject.edit("off_by_one", cost, node, insertAt(node.to, subject.styled(one)));
    }
  }
}

/** A loop that counts from 0 where the rest of the program counts from 1, or the reverse. */
function* shiftedLoops(subject: Subject): Generator<Candidate> {
  for (const loop of ofKind(subject.program.nodes, "loop")) {
    const first = loop.start && ofKind(nodesIn(loop.start), "literal")[0];
    if (!first || loop.test?.kind !== "binary") continue;
    const countsFromZero = first.text === "0" && hasOperator(loop.test, "<");
    const countsFromOne = first.text === "1" && hasOperator(loop.test, "<=");
    if (!countsFromZero && !countsFromOne) continue;
    const changes = [
      changeIn(subject.program, first, [replaceWith(first, countsFromZero ? "1" : "0")]),
      changeIn(subject.program, loop.test, [replaceWith(loop.test.operator, countsFromZero ? "<=" : "<")]),
    ].filter((change) => change !== undefined);
    if (changes.length === 2) yield { kind: "off_by_one", cost: Cost.plausible, changes };
  }
}

/** A difference of coordinates that may be negative, as in `t - (x - ex)`. */
function* missingAbs(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  // It uses `abs` already, or it includes stdc++.h or stdlib.h.
  const knowsAbs = /\babs\b|std(?:c\+\+|lib)/.test(program.text);
  if (!knowsAbs) return;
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
  for (const edits of [otherLiterals, repeatedLetters, offByOne, shiftedLoops, missingAbs]) yield* edits(subject);
}
