// Edits that put one name in place of another.

import {
  contains,
  type Expression,
  numberOf,
  ofKind,
  rootOf,
  type Type,
  type Variable,
  variablesIn,
} from "../../syntax/tree.ts";
import { isInteger, isScalar, sameType, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { elementsIn } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isAssigned, isComparison, isCondition, isNumber, isWritten, ownFunction } from "../usage.ts";

/** In characters: a few lines. Further would add candidates that are seldom right. */
const NEAR = 150;

/** A variable or a field that holds one number, such as `x` or `start.x`. */
export const isAtom = (subject: Subject, node: Expression): boolean =>
  (node.kind === "member" || (node.kind === "name" && node.variable !== undefined)) &&
  isNumber(subject.program, node) &&
  !(node.parent?.kind === "call" && node.parent.callee === node);

/** Such as `x` and `nx`, or `sx` and `ex`. */
const looksLike = (a: string, b: string): boolean =>
  a.slice(-1) === b.slice(-1) ||
  (a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1 && a.length > 1);

/** The cost of `other` in place of `node`, by how alike they are, and by whether it is about the right axis. */
function costOfName(subject: Subject, node: Expression, other: string): number {
  const { axes } = subject;
  const code = subject.text(node);
  const cost = axes.twinOf(code) === other ? 2.3 : looksLike(code, other) ? 2.8 : 3.5;
  const changesAxis = axes.of(other) * axes.of(code) < 0;
  if (!changesAxis) return cost;
  return axes.isMisplaced(node) ? cost - 1.2 : cost + 0.5;
}

/** The variables and the fields that may stand in place of `node`. `atoms` are all those that the program uses. */
function standInsFor(
  subject: Subject,
  node: Expression,
  atoms: readonly Expression[],
): { code: string; variable?: Variable }[] {
  const { program } = subject;
  const [written, type] = [isWritten(program, node), typeOf(program, node)];
  const fits = (other: Type): boolean =>
    sameType(other, type) || (type.base === "?" && isInteger(other)) || other.base === "?";
  const usedAsNumbers = new Set(ofKind(atoms, "name").map(({ variable }) => variable));
  const variables = variablesIn(node.scope)
    .filter((each) => (isScalar(each.type) || usedAsNumbers.has(each)) && fits(each.type))
    .filter(({ isConst }) => !(written && isConst))
    // A variable cannot be a part of its own first value.
    .filter(({ value }) => !(value && contains(value, node)));
  const fields = [...new Map(ofKind(atoms, "member").map((field) => [subject.text(field), field]))]
    .filter(([code, field]) => fits(typeOf(program, field)) && subject.canName(code, node.scope))
    .filter(([, field]) => !(written && rootOf(field)?.isConst));
  return [...variables.map((variable) => ({ code: variable.name, variable })), ...fields.map(([code]) => ({ code }))];
}

function* otherNumbers(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  const atoms = subject.expressions.filter((node) => isAtom(subject, node));
  const neverSet = subject.variables.filter(
    (each) => !each.value && each.place !== "parameter" && subject.writesOf(each).length === 0,
  );
  // A function's name where a number belongs, as in `&dfs`, is a slip of this kind too.
  const functions = subject
    .all("name")
    .filter(({ variable, parent }) => !variable && parent?.kind === "prefix" && hasOperator(parent, "&"));
  for (const node of [...atoms, ...functions]) {
    const written = isWritten(program, node);
    for (const { code, variable } of standInsFor(subject, node, atoms)) {
      if (code === subject.text(node)) continue;
      const setsForgotten = written && variable && neverSet.includes(variable);
      const cost = setsForgotten ? Cost.suspected : costOfName(subject, node, code) + (written ? 1 : 0);
      yield* subject.edit("name", cost, node, replaceWith(node, code));
    }
    if (!written && isInteger(typeOf(program, node)) && node.parent?.kind !== "index") {
      for (const number of ["0", "1"]) yield* subject.edit("constant", 5.5, node, replaceWith(node, number));
    }
  }
}

/** A number where N, M or T belongs, as in `i < 6`. */
function* namesForNumbers(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  for (const node of subject.all("literal")) {
    const isBound = isComparison(node.parent) || (node.parent?.kind === "call" && ownFunction(program, node.parent));
    if (numberOf(node) === undefined || !isBound) continue;
    for (const name of [roles.rows, roles.cols, roles.time]) {
      if (name && subject.canName(name, node.scope))
        yield* subject.edit("name", Cost.unusual, node, replaceWith(node, name));
    }
  }
}

/** Another array or struct of the same type, such as `dy` for `dx`. */
function* otherArrays(subject: Subject): Generator<Candidate> {
  const { tables } = subject.roles;
  for (const node of subject.all("name")) {
    const { variable, parent } = node;
    if (!variable || isScalar(variable.type) || ["?", "auto", "function"].includes(variable.type.base)) continue;
    for (const other of variablesIn(node.scope)) {
      // `vis[x][y]` may stand for `map[x][y]`, though their elements differ in type.
      const areBoards = [other, variable].every(({ type, sizes }) => type.rank === 2 && sizes.length > 0);
      const isAlike = sameType(other.type, variable.type) || (areBoards && parent?.parent?.kind === "index");
      if (other === variable || !isAlike || tables.includes(other) !== tables.includes(variable)) continue;
      // In `y + dx[k]` it is the table that is wrong, and not the one in `x + dx[k]`.
      const sum = parent?.parent;
      const matchesAxis =
        sum?.kind === "binary" && subject.axes.of(subject.text(sum.left)) * subject.axes.of(other.name) > 0;
      const cost = (subject.usesOf(other).length === 0 ? Cost.suspected : 2.5) - (matchesAxis ? 0.1 : 0);
      yield* subject.edit("name", cost, node, replaceWith(node, other.name));
    }
  }
}

/** An element that was copied from another line and not changed, as in `vis[x - 1][y]` among the code for `y - 1`. */
function* otherElements(subject: Subject): Generator<Candidate> {
  for (const { function: search } of subject.roles.searches) {
    const elements = elementsIn(search, subject.roles.tables);
    for (const { node, row, col } of elements) {
      const near = elements.filter((other) => Math.abs(other.node.from - node.from) < NEAR);
      for (const other of near.filter((each) => subject.canName(subject.text(each.node), node.scope))) {
        const splices = [replaceWith(row, subject.text(other.row)), replaceWith(col, subject.text(other.col))];
        if (splices.some((splice) => splice.text === subject.text(splice))) continue;
        // Where two lines disagree, the one that agrees with the lines around it is more likely right.
        const agreeing = near.filter((each) => subject.text(each.row) === subject.text(other.row)).length;
        yield* subject.edit("name", 2.4 - agreeing / 100, node, ...splices);
      }
    }
  }
}

/** A pointer where its value was meant, and a copy where the thing itself was. */
function* indirections(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const node of subject.all("name")) {
    const isPointer =
      node.variable?.type.rank === 1 && /\*\s*$/.test(program.text.slice(0, node.variable.from).slice(-4));
    const isUsedAsValue = isCondition(node) || isAssigned(program, node);
    if (isPointer && isUsedAsValue) yield* subject.edit("pointer", Cost.suspected, node, insertAt(node.from, "*"));
  }
  for (const loop of ofKind(program.nodes, "loop")) {
    const [each] = loop.range && loop.start?.kind === "declaration" ? loop.start.variables : [];
    // `auto &row` and `auto [x, y]` are left alone.
    const isCopy = each && !/[&[]/.test(program.text.slice(loop.from, each.from));
    if (isCopy && subject.writesOf(each).length > 0)
      yield* subject.edit("reference", Cost.suspected, loop, insertAt(each.from, "&"));
  }
}

/** `resize` keeps the old elements where `assign` was meant, and a board's `size()` counts its rows, not its columns. */
function* otherMethods(subject: Subject): Generator<Candidate> {
  for (const call of subject.all("call")) {
    const { callee, args } = call;
    if (callee.kind !== "member") continue;
    const method = { from: callee.to - callee.name.length, to: callee.to };
    if (callee.name === "resize" && args.length === 2)
      yield* subject.edit("reset", Cost.suspected, call, replaceWith(method, "assign"));
    if (callee.name === "size" && typeOf(subject.program, callee.object).rank === 2) {
      yield* subject.edit("name", Cost.common, call, insertAt(callee.object.to, "[0]"));
    }
  }
}

export function* nameEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherNumbers, namesForNumbers, otherArrays, otherElements, indirections, otherMethods])
    yield* edits(subject);
}
