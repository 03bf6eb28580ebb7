// Edits of one operator, and of the brackets that group it.

import { precedenceOf } from "../../syntax/expression-parser.ts";
import { type Expression, type NodeOf, nodesIn, numberOf, ofKind, withoutBrackets } from "../../syntax/tree.ts";
import { COMPARISONS, isLogical, isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";
import { chainOf, isCondition, isDiscarded, isNumber, isStreaming, operatorOf } from "../usage.ts";

/** For each operator, those that may have been meant, and their costs. */
const MEANT: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  "<": { "<=": Cost.common, ">": Cost.plausible, ">=": Cost.plausible, "==": 4, "!=": Cost.rare },
  "<=": { "<": Cost.common, "==": 2.5, ">=": Cost.plausible, ">": Cost.plausible },
  ">": { ">=": Cost.common, "<": Cost.plausible, "<=": Cost.plausible, "==": 4, "!=": Cost.rare },
  ">=": { ">": Cost.common, "==": 2.5, "<=": Cost.plausible, "<": Cost.plausible },
  "==": { "!=": Cost.common, ">=": 4, "<=": 4, "<": Cost.rare, ">": Cost.rare },
  "!=": { "==": Cost.common, "<": Cost.rare, ">": Cost.rare },
  "&&": { "||": Cost.common },
  "||": { "&&": Cost.common },
  "+": { "-": Cost.common, "*": 4 },
  "-": { "+": Cost.common },
  "*": { "+": 4 },
  "/": { "%": Cost.common },
  "%": { "&": Cost.plausible, "/": Cost.rare },
  "&": { "&&": Cost.plausible, "%": Cost.plausible, "|": 4 },
  "|": { "||": Cost.plausible, "&": 4, "^": Cost.rare },
  "<<": { ">>": 4 },
  ">>": { "<<": 4 },
  "=": { "+=": 4, "|=": Cost.plausible },
  "+=": { "-=": Cost.common, "=": 4 },
  "-=": { "+=": Cost.common, "=": 4 },
  "|=": { "=": 4, "&=": 4, "^=": 4 },
  "&=": { "|=": Cost.plausible },
  "++": { "--": Cost.common },
  "--": { "++": Cost.common },
};

const isAssignable = ({ kind }: Expression): boolean => kind === "name" || kind === "index" || kind === "member";

function* otherOperators(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const node of [...subject.all("binary"), ...subject.all("prefix"), ...subject.all("postfix")]) {
    const { text } = node.operator;
    const operands = node.kind === "binary" ? [node.left, node.right] : [node.operand];
    if (node.kind === "binary" ? isStreaming(program, node) : text.length < 2) continue;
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
    // Bounds for rows that start at 0, on a board that starts at 1; and the reverse.
    for (const shift of [
      { "<": "<=", ">=": ">" },
      { "<=": "<", ">": ">=" },
    ] as Record<string, string>[]) {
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
    if (!/^(?:\+\+|--)$/.test(text) || isDiscarded(node) || !isNumber(subject.program, node)) continue;
    const operand = subject.text(node.operand);
    const cost = node.parent?.kind === "call" ? Cost.suspected : 4;
    yield* subject.edit("increment", cost, chainOf(node), replaceWith(node, subject.styled(`${operand} ${text[0]} 1`)));
    yield* subject.edit(
      "operator",
      4,
      node,
      replaceWith(node, node.kind === "prefix" ? operand + text : text + operand),
    );
  }
}

function* negations(subject: Subject): Generator<Candidate> {
  for (const node of subject.expressions) {
    const operator = operatorOf(node);
    if (node.kind === "prefix" && /^[-!~]$/.test(operator) && isScalar(typeOf(subject.program, node.operand))) {
      yield* subject.edit("negation", Cost.plausible, node, replaceWith(node.operator, ""));
    }
    const isWhole = !isLogical(operator) && !COMPARISONS.includes(operator) && operator !== "!" && operator !== ",";
    if (!isWhole || !isCondition(node) || operatorOf(node.parent) === "!" || node.parent?.kind === "brackets") continue;
    const negated = node.kind === "binary" ? `!(${subject.text(node)})` : `!${subject.text(node)}`;
    yield* subject.edit("negation", Cost.plausible, node, replaceWith(node, negated));
  }
}

/** The operands of a run of operators, from left to right. */
const operandsOf = (node: Expression): Expression[] =>
  node.kind === "binary" ? [...operandsOf(node.left), ...operandsOf(node.right)] : [node];

/** Puts brackets around a run of operands that are not grouped now, as in `(a & 1) == 0` or `(t - d) % 2`. */
function* addedBrackets(subject: Subject, chain: NodeOf<"binary">): Generator<Candidate> {
  const operands = operandsOf(chain);
  const groups = ofKind(nodesIn(chain), "binary").filter((node) => chainOf(node) === chain);
  const levelAfter = (operand: Expression): number =>
    precedenceOf(
      groups.find(
        ({ operator }) =>
          operator.from >= operand.to &&
          !operands.some((other) => other.from >= operand.to && other.from < operator.from),
      )?.operator.text ?? "",
    );
  for (const [first, { from }] of operands.entries()) {
    for (const [last, { to }] of [...operands.entries()].slice(first + 1)) {
      if (groups.some((group) => group.from === from && group.to === to)) continue;
      const inside = Math.min(...operands.slice(first, last).map(levelAfter));
      const outside = Math.max(
        first > 0 ? levelAfter(operands[first - 1] as Expression) : -1,
        levelAfter(operands[last] as Expression),
      );
      const afterMinus = inside === precedenceOf("+") && /-\s*$/.test(subject.program.text.slice(chain.from, from));
      // Brackets that cut a comparison in two are never what was meant.
      const cuts = inside <= precedenceOf("&&") && outside > precedenceOf("&&");
      if ((outside <= inside && !afterMinus) || cuts || inside === precedenceOf("<") || inside === precedenceOf("=="))
        continue;
      const isMask = inside === precedenceOf("&") && last === first + 1;
      yield* subject.edit("brackets", isMask ? 1.5 : 2.5, chain, insertAt(from, "("), insertAt(to, ")"));
      // `a & 1 == 0` is always false, so its author never saw whether `==` or `!=` was wanted.
      const comparison = groups.find(({ operator }) => operator.from >= to && /^[=!]=$/.test(operator.text));
      if (!isMask || comparison?.left !== operands[last] || !comparison) continue;
      const opposite = replaceWith(comparison.operator, comparison.operator.text === "==" ? "!=" : "==");
      yield* subject.edit("brackets", 1.55, chain, insertAt(from, "("), insertAt(to, ")"), opposite);
    }
  }
}

function* brackets(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const chain of subject.all("binary")) {
    const isRun = chainOf(chain) === chain && precedenceOf(operatorOf(chain)) > precedenceOf("?");
    if (isRun && operandsOf(chain).every((each) => isNumber(program, each))) yield* addedBrackets(subject, chain);
  }
  for (const node of subject.all("brackets")) {
    const inner = withoutBrackets(node);
    if (node.parent?.kind !== "binary" || inner.kind !== "binary" || isStreaming(program, chainOf(node))) continue;
    if (!isNumber(program, inner) || precedenceOf(operatorOf(inner)) <= precedenceOf("?")) continue;
    yield* subject.edit("brackets", 4, chainOf(node), replaceWith(node, subject.text(inner)));
  }
}

export function* operatorEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherOperators, repeatedOperators, assignmentOrComparison, increments, negations, brackets]) {
    yield* edits(subject);
  }
}
