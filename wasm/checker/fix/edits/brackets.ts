// Edits that add brackets to an expression, or drop them.

import { precedenceOf } from "../../syntax/expression-parser.ts";
import { type Expression, type NodeOf, nodesIn, ofKind, withoutBrackets } from "../../syntax/tree.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";
import { chainOf, hasOperator, isNumber, isStreaming, operatorOf } from "../usage.ts";

/** The ways to group a run grow with the square of its length. No condition of a real program is longer. */
const MOST_OPERANDS = 24;

/** The operands of a run of operators, from left to right. */
const operandsOf = (node: Expression): Expression[] =>
  node.kind === "binary" ? [...operandsOf(node.left), ...operandsOf(node.right)] : [node];

/** It is no assignment and no comma. */
const isCalculation = (node: Expression): boolean => precedenceOf(operatorOf(node)) > precedenceOf("?");

/** `inside` is the precedence of the weakest operator in the new brackets. `outside` is that of the strongest beside them. */
function mayBeMeant(inside: number, outside: number, followsMinus: boolean): boolean {
  const holdsComparison = inside === precedenceOf("<") || inside === precedenceOf("==");
  const cutsComparison = inside <= precedenceOf("&&") && outside > precedenceOf("&&");
  const changesValue = outside > inside || (followsMinus && inside === precedenceOf("+"));
  return changesValue && !holdsComparison && !cutsComparison;
}

/** Puts brackets around a run of operands that are not grouped now, as in `(a & 1) == 0` or `(t - d) % 2`. */
function* addedBrackets(subject: Subject, chain: NodeOf<"binary">): Generator<Candidate> {
  const operands = operandsOf(chain);
  if (operands.length > MOST_OPERANDS) return;
  const groups = ofKind(nodesIn(chain), "binary").filter((node) => chainOf(node) === chain);
  // The operator after each operand. The last one has none.
  const operators = operands.map(({ to }) => groups.find(({ left }) => left.to === to)?.operator.text ?? "");
  const levels = operators.map(precedenceOf);
  for (const [first, { from }] of operands.entries()) {
    for (const [last, { to }] of [...operands.entries()].slice(first + 1)) {
      const isGrouped = groups.some((group) => group.from === from && group.to === to);
      const inside = Math.min(...levels.slice(first, last));
      const outside = Math.max(levels[first - 1] ?? -1, levels[last] ?? -1);
      if (isGrouped || !mayBeMeant(inside, outside, operators[first - 1] === "-")) continue;
      const brackets = [insertAt(from, "("), insertAt(to, ")")];
      const isMask = inside === precedenceOf("&") && last === first + 1;
      yield* subject.edit("brackets", isMask ? 1.5 : 2.5, chain, ...brackets);
      // `a & 1 == 0` is always false, so its author never saw whether `==` or `!=` was wanted.
      const comparison = groups.find((group) => group.operator.from >= to && hasOperator(group, "==", "!="));
      if (!isMask || !comparison || comparison.left !== operands[last]) continue;
      const opposite = replaceWith(comparison.operator, hasOperator(comparison, "==") ? "!=" : "==");
      yield* subject.edit("brackets", 1.55, chain, ...brackets, opposite);
    }
  }
}

export function* bracketEdits(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const chain of subject.all("binary").filter((node) => chainOf(node) === node && isCalculation(node))) {
    if (operandsOf(chain).every((each) => isNumber(program, each))) yield* addedBrackets(subject, chain);
  }
  for (const node of subject.all("brackets")) {
    const inner = withoutBrackets(node);
    if (node.parent?.kind !== "binary" || inner.kind !== "binary" || isStreaming(program, chainOf(node))) continue;
    if (!isNumber(program, inner) || !isCalculation(inner)) continue;
    yield* subject.edit("brackets", Cost.unusual, chainOf(node), replaceWith(node, subject.text(inner)));
  }
}
