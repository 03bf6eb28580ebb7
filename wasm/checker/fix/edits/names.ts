// Edits that put one name in place of another, or swap two.
import {
  ancestorsOf,
  calleeOf,
  type Expression,
  isExpression,
  isStatement,
  type Node,
  nodesIn,
  numberOf,
  ofKind,
  rootOf,
  type Variable,
  variablesIn,
} from "../../syntax/tree.ts";
import { COMPARISONS, isInteger, isScalar, sameType, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { elementsIn } from "../roles.ts";
import { changeIn, isCondition, isNumber, isWritten, operatorOf, ownFunction } from "../sites.ts";
import type { Subject } from "../subject.ts";

const { suspected, common, plausible, rare } = Cost;

/** In characters: a few lines. Further would add candidates that are seldom right. */
const NEAR = 150;

/** A variable or a field that holds one number, such as `x` or `start.x`. */
const isAtom = (subject: Subject, node: Expression): boolean =>
  (node.kind === "member" || (node.kind === "name" && node.variable !== undefined)) &&
  isNumber(subject.program, node) &&
  !(node.parent?.kind === "call" && node.parent.callee === node);

/** Such as `x` and `nx`, or `sx` and `ex`. */
const looksLike = (a: string, b: string): boolean =>
  a.slice(-1) === b.slice(-1) ||
  (a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1 && a.length > 1);

function* otherNumbers(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  const { axes } = subject;
  const atoms = subject.expressions.filter((node) => isAtom(subject, node));
  const fields = new Map(ofKind(atoms, "member").map((node) => [subject.text(node), node]));
  const untyped = new Set(ofKind(atoms, "name").map(({ variable }) => variable));
  const isUnused = (variable: Variable): boolean =>
    !variable.value && variable.place !== "parameter" && subject.writesOf(variable).length === 0;
  const neverSet = new Set(subject.variables.filter(isUnused));

  // A function's name where a number belongs, as in `&dfs`, is a slip of this kind too.
  const functions = subject
    .all("name")
    .filter((node) => !node.variable && operatorOf(node.parent) === "&" && node.parent?.kind === "prefix");
  for (const node of [...atoms, ...functions]) {
    const [written, code, type] = [isWritten(program, node), subject.text(node), typeOf(program, node)];
    const fits = (other: typeof type): boolean =>
      sameType(other, type) || (type.base === "?" && isInteger(other)) || other.base === "?";
    const variables = variablesIn(node.scope).filter(
      (each) =>
        (isScalar(each.type) || untyped.has(each)) &&
        fits(each.type) &&
        !(written && each.isConst) &&
        !(each.value && node.from >= each.value.from && node.to <= each.value.to),
    );
    const others = [
      ...variables.map(({ name }) => name),
      ...[...fields]
        .filter(
          ([text, field]) =>
            fits(typeOf(program, field)) && subject.canName(text, node.scope) && !(written && rootOf(field)?.isConst),
        )
        .map(([text]) => text),
    ];
    for (const other of others.filter((each) => each !== code)) {
      const setsIt = written && variables.some((each) => each.name === other && neverSet.has(each));
      let cost: number = axes.twinOf(code) === other ? 2.3 : looksLike(code, other) ? 2.8 : 3.5;
      if (axes.isMisplaced(node)) cost -= axes.of(other) === -axes.of(code) ? 1.2 : 0;
      else if (axes.of(other) !== 0 && axes.of(other) === -axes.of(code)) cost += 0.5;
      if (written && !setsIt) cost += 1;
      yield* subject.edit("name", setsIt ? suspected : cost, node, replaceWith(node, other));
    }
    if (!written && isInteger(type) && node.parent?.kind !== "index") {
      for (const number of ["0", "1"]) yield* subject.edit("constant", 5.5, node, replaceWith(node, number));
    }
  }

  // A number where N, M or T belongs, as in `i < 6`.
  for (const node of subject.all("literal")) {
    const isBound =
      COMPARISONS.includes(operatorOf(node.parent)) ||
      (node.parent?.kind === "call" && ownFunction(program, node.parent));
    if (numberOf(node) === undefined || !isBound) continue;
    for (const name of [roles.rows, roles.cols, roles.time]) {
      if (name && subject.canName(name, node.scope)) yield* subject.edit("name", 4, node, replaceWith(node, name));
    }
  }
}

/** Another array or struct of the same type, such as `dy` for `dx`. */
function* otherArrays(subject: Subject): Generator<Candidate> {
  const { tables } = subject.roles;
  for (const node of subject.all("name")) {
    const { variable, parent } = node;
    if (!variable || isScalar(variable.type) || /^(?:\?|auto|function)$/.test(variable.type.base)) continue;
    for (const other of variablesIn(node.scope)) {
      const isAlike =
        sameType(other.type, variable.type) ||
        (other.type.rank === 2 && variable.type.rank === 2 && parent?.parent?.kind === "index");
      if (other === variable || !isAlike || tables.includes(other) !== tables.includes(variable)) continue;
      if (!sameType(other.type, variable.type) && (other.sizes.length === 0 || variable.sizes.length === 0)) continue;
      // In `y + dx[k]` it is the table that is wrong, and not the one in `x + dx[k]`.
      const sum = parent?.parent;
      const matchesAxis =
        sum?.kind === "binary" && subject.axes.of(subject.text(sum.left)) * subject.axes.of(other.name) > 0;
      const cost = (subject.usesOf(other).length === 0 ? suspected : 2.5) - (matchesAxis ? 0.1 : 0);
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
        if (splices.every((splice) => splice.text !== subject.text(splice)))
          yield* subject.edit("name", 2.4, node, ...splices);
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
    const isUsedAsValue = isCondition(node) || (operatorOf(node.parent) === "=" && isWritten(program, node));
    if (isPointer && isUsedAsValue) yield* subject.edit("pointer", suspected, node, insertAt(node.from, "*"));
  }
  for (const loop of ofKind(program.nodes, "loop")) {
    const [each] = loop.range && loop.start?.kind === "declaration" ? loop.start.variables : [];
    const isCopy = each && !/[&[]/.test(program.text.slice(loop.from, each.from));
    if (isCopy && subject.writesOf(each).length > 0)
      yield* subject.edit("reference", suspected, loop, insertAt(each.from, "&"));
  }
}

/** `resize` keeps the old elements where `assign` was meant, and a board's `size()` counts its rows, not its columns. */
function* otherMethods(subject: Subject): Generator<Candidate> {
  for (const call of subject.all("call")) {
    const { callee, args } = call;
    if (callee.kind !== "member") continue;
    const method = { from: callee.to - callee.name.length, to: callee.to };
    if (callee.name === "resize" && args.length === 2)
      yield* subject.edit("reset", suspected, call, replaceWith(method, "assign"));
    if (callee.name === "size" && typeOf(subject.program, callee.object).rank === 2) {
      yield* subject.edit("name", common, call, insertAt(callee.object.to, "[0]"));
    }
  }
}

function* swaps(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  const { axes } = subject;
  function* swap(cost: number, a: Expression, b: Expression): Generator<Candidate> {
    if (subject.text(a) === subject.text(b)) return;
    const splices = [replaceWith(a, subject.text(b)), replaceWith(b, subject.text(a))];
    const apart = [a, b].map((node, index) => changeIn(program, node, splices.slice(index, index + 1)));
    const [first, second] = apart.map((change) => (change && "site" in change ? change.site : undefined));
    const bothMisplaced = axes.isMisplaced(a) && axes.isMisplaced(b);
    // `x = j; y = i` reads better as `x = i; y = j` than as `y = j; x = i`.
    const price = (bothMisplaced ? suspected : cost) + (isWritten(program, a) ? 0.4 : 0);
    if (!first || !second) return;
    const outer = [first, second].find(
      (site) => site.from <= Math.min(a.from, b.from) && site.to >= Math.max(a.to, b.to),
    );
    if (outer) yield* subject.edit("swap", price, outer, ...splices);
    else yield { kind: "swap", cost: price, changes: apart.filter((change) => change !== undefined) };
  }

  for (const call of subject.all("call")) {
    const args = call.args.filter((arg) => isNumber(program, arg) || operatorOf(arg) === "&");
    if (!ownFunction(program, call) && /^(?:memset|printf|min|max|f?abs)$/.test(calleeOf(call))) continue;
    for (const [index, a] of args.entries()) for (const b of args.slice(index + 1)) yield* swap(common, a, b);
  }
  for (const top of program.top) for (const { row, col } of elementsIn(top, [])) yield* swap(common, row, col);
  for (const node of subject.all("binary")) {
    const isOrdered = operatorOf(node) === "-" && node.left.kind !== "binary";
    if (isOrdered && isNumber(program, node.left) && isNumber(program, node.right))
      yield* swap(plausible, node.left, node.right);
  }

  // Two names on one line, or in two statements that follow each other.
  const statementOf = (node: Node): Node | undefined => ancestorsOf(node).find(isStatement);
  const atoms = subject.expressions.filter((node) => isAtom(subject, node) && isExpression(node));
  for (const [index, a] of atoms.entries()) {
    for (const b of atoms.slice(index + 1, index + 7)) {
      const lineEnds = program.text.slice(a.to, b.from).split("\n").length - 1;
      const areTwins = axes.twinOf(subject.text(a)) === subject.text(b);
      const together = statementOf(a) === statementOf(b);
      if (lineEnds > (areTwins ? 1 : 0) || (!areTwins && !together) || isWritten(program, a) !== isWritten(program, b))
        continue;
      if (!sameType(typeOf(program, a), typeOf(program, b)) || nodesIn(a).includes(b)) continue;
      if (!subject.canName(subject.text(a), b.scope) || !subject.canName(subject.text(b), a.scope)) continue;
      yield* swap(areTwins ? common : rare, a, b);
    }
  }
}

export function* nameEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherNumbers, otherArrays, otherElements, indirections, otherMethods, swaps])
    yield* edits(subject);
}
