// Edits of one operator.

import { precedenceOf } from "../../syntax/expression-parser.ts";
import { type Expression, nodesIn, numberOf, ofKind } from "../../syntax/tree.ts";
import { COMPARISONS, isLogical, isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";
import {
  chainOf,
  hasOperator,
  isComparison,
  isCondition,
  isDiscarded,
  isNumber,
  isStreaming,
  operatorOf,
} from "../usage.ts";

/** For each operator, those that may have been meant, and their costs. The likeliest comes first. */
const MEANT: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  "<": { "<=": Cost.common, ">": Cost.plausible, ">=": Cost.plausible, "==": Cost.unusual, "!=": Cost.rare },
  "<=": { "<": Cost.common, "==": 2.5, ">=": Cost.plausible, ">": Cost.plausible },
  ">": { ">=": Cost.common, "<": Cost.plausible, "<=": Cost.plausible, "==": Cost.unusual, "!=": Cost.rare },
  ">=": { ">": Cost.common, "==": 2.5, "<=": Cost.plausible, "<": Cost.plausible },
  "==": { "!=": Cost.common, ">=": Cost.unusual, "<=": Cost.unusual, "<": Cost.rare, ">": Cost.rare },
  "!=": { "==": Cost.common, "<": Cost.rare, ">": Cost.rare },
  "&&": { "||": Cost.common },
  "||": { "&&": Cost.common },
  "+": { "-": Cost.common, "*": Cost.unusual },
  "-": { "+": Cost.common },
  "*": { "+": Cost.unusual },
  "/": { "%": Cost.common },
  "%": { "&": Cost.plausible, "/": Cost.rare },
  "&": { "&&": Cost.plausible, "%": Cost.plausible, "|": Cost.unusual },
  "|": { "||": Cost.plausible, "&": Cost.unusual, "^": Cost.rare },
  "<<": { ">>": Cost.unusual },
  ">>": { "<<": Cost.unusual },
  "=": { "+=": Cost.unusual, "|=": Cost.plausible },
  "+=": { "-=": Cost.common, "=": Cost.unusual },
  "-=": { "+=": Cost.common, "=": Cost.unusual },
  "|=": { "=": Cost.unusual, "&=": Cost.unusual, "^=": Cost.unusual },
  "&=": { "|=": Cost.plausible },
  "++": { "--": Cost.common },
  "--": { "++": Cost.common },
};

/** Turns the bounds for rows that start at 0 into those for rows that start at 1; and the reverse. */
const SHIFTED_BOUNDS: readonly Readonly<Record<string, string>>[] = [
  { "<": "<=", ">=": ">" },
  { "<=": "<", ">": ">=" },
];

const isAssignable = ({ kind }: Expression): boolean => kind === "name" || kind === "index" || kind === "member";

function* otherOperators(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const node of [...subject.all("binary"), ...subject.all("prefix"), ...subject.all("postfix")]) {
    const { text } = node.operator;
    const operands = node.kind === "binary" ? [node.left, node.right] : [node.operand];
    const canChange = node.kind === "binary" ? !isStreaming(program, node) : hasOperator(node, "++", "--");
    if (!canChange) continue;
    if (!isLogical(text) && !operands.every((each) => isNumber(program, each))) continue;
    // Only a sum or a result can be gathered with `+=` or `|=`.
    if (text === "=" && (operands[1]?.kind === "literal" || node.parent?.parent?.kind === "loop")) continue;
    for (const [meant, cost] of Object.entries(MEANT[text] ?? {})) {
      const regroups = precedenceOf(meant) !== precedenceOf(text) && !COMPARISONS.includes(text);
      yield* subject.edit("operator", cost, regroups ? chainOf(node) : node, replaceWith(node.operator, meant));
    }
  }
}

/** The same slip, made in every part of one condition: `x > n || y > m`, or `&&` for each `||`. */
function* repeatedOperators(subject: Subject): Generator<Candidate> {
  for (const chain of subject.all("binary").filter((node) => isLogical(operatorOf(node)) && chainOf(node) === node)) {
    const parts = ofKind(nodesIn(chain), "binary");
    for (const text of ["<", "<=", ">", ">=", "==", "!=", "&&", "||"]) {
      const [meant = ""] = Object.keys(MEANT[text] ?? {});
      const splices = parts
        .filter((part) => operatorOf(part) === text)
        .map(({ operator }) => replaceWith(operator, meant));
      if (splices.length > 1) yield* subject.edit("operator", Cost.plausible, chain, ...splices);
    }
    for (const shift of SHIFTED_BOUNDS) {
      const splices = parts.flatMap(({ operator, right }) => {
        const meant = shift[operator.text];
        return meant && (right.kind === "name" || numberOf(right) !== undefined) ? replaceWith(operator, meant) : [];
      });
      if (splices.length > 2) yield* subject.edit("operator", 3.5, chain, ...splices);
    }
  }
}

function* assignmentOrComparison(subject: Subject): Generator<Candidate> {
  for (const node of subject.all("binary")) {
    if (operatorOf(node) === "=" && isCondition(node)) {
      yield* subject.edit("comparison", Cost.suspected, node, replaceWith(node.operator, "=="));
    } else if (operatorOf(node) === "==" && isDiscarded(node) && isAssignable(node.left)) {
      yield* subject.edit("assignment", Cost.suspected, node, replaceWith(node.operator, "="));
    }
  }
}

/** `step++` or `++step`, where `step + 1` was meant. */
function* increments(subject: Subject): Generator<Candidate> {
  for (const node of [...subject.all("prefix"), ...subject.all("postfix")]) {
    const { text } = node.operator;
    if (!hasOperator(node, "++", "--") || isDiscarded(node) || !isNumber(subject.program, node)) continue;
    const operand = subject.text(node.operand);
    const cost = node.parent?.kind === "call" ? Cost.suspected : Cost.unusual;
    yield* subject.edit("increment", cost, chainOf(node), replaceWith(node, subject.styled(`${operand} ${text[0]} 1`)));
    yield* subject.edit(
      "operator",
      Cost.unusual,
      node,
      replaceWith(node, node.kind === "prefix" ? operand + text : text + operand),
    );
  }
}

function* negations(subject: Subject): Generator<Candidate> {
  for (const node of subject.expressions) {
    const operator = operatorOf(node);
    if (node.kind === "prefix" && hasOperator(node, "-", "!", "~") && isScalar(typeOf(subject.program, node.operand))) {
      yield* subject.edit("negation", Cost.plausible, node, replaceWith(node.operator, ""));
    }
    // These are turned round by a change of their operator.
    const hasOwnEdit = isLogical(operator) || isComparison(node) || hasOperator(node, "!", ",");
    const isEditedFromOutside = hasOperator(node.parent, "!") || node.parent?.kind === "brackets";
    if (!isCondition(node) || hasOwnEdit || isEditedFromOutside) continue;
    const negated = node.kind === "binary" ? `!(${subject.text(node)})` : `!${subject.text(node)}`;
    yield* subject.edit("negation", Cost.plausible, node, replaceWith(node, negated));
  }
}

export function* operatorEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherOperators, repeatedOperators, assignmentOrComparison, increments, negations]) {
    yield* edits(subject);
  }
}
