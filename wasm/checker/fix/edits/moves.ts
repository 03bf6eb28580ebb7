// Inserts a move, or a part of one, that the search never makes. The new code is copied from the program's own.

import {
  ancestorsOf,
  childrenOf,
  contains,
  isExpression,
  type Node,
  type NodeOf,
  nodesIn,
  ofKind,
  rootOf,
  type Variable,
} from "../../syntax/tree.ts";
import { type Splice, spliced } from "../../syntax/user-text.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { isSameCell } from "../cells.ts";
import { indentBefore, withoutSpaces } from "../code.ts";
import { type Cell, cellPassed, elementsIn, type Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { isComparison, operatorOf } from "../usage.ts";

/** The code with each name swapped for its twin on the other axis: `ny = y + dy[i]` for `nx = x + dx[i]`. */
function mirrored(subject: Subject, node: Node): string {
  const swapsIn = (inner: Node): Splice[] => {
    const twin = (inner.kind === "name" || inner.kind === "member") && subject.axes.twinOf(subject.text(inner));
    if (twin) return [replaceWith(inner, twin)];
    if (inner.kind !== "literal") return childrenOf(inner).flatMap(swapsIn);
    // `dir[i][0]` and `dir[i][1]` are twins too.
    const array = inner.parent?.kind === "index" && rootOf(inner.parent);
    return array && subject.roles.tables.includes(array) ? [replaceWith(inner, inner.text === "0" ? "1" : "0")] : [];
  };
  return spliced(subject.program.text, swapsIn(node), node);
}

/** The code of one move, turned by a right angle: `dfs(x, y + 1)` for `dfs(x + 1, y)`, with its tests and marks. */
function turned(subject: Subject, move: Node, from: Cell, to: Cell): string {
  const neighbouringArguments = ofKind(nodesIn(move), "call").flatMap(({ args }) =>
    args.flatMap((row, index) => {
      const col = args[index + 1];
      return col ? { row, col } : [];
    }),
  );
  const cells = [...elementsIn(move, []), ...neighbouringArguments]
    .filter(({ row, col }) => isSameCell({ row: subject.text(row), col: subject.text(col) }, from))
    .flatMap(({ row, col }) => [replaceWith(row, to.row), replaceWith(col, to.col)]);
  const bounds = nodesIn(move)
    .filter((node) => isComparison(node) && !cells.some((cell) => contains(node, cell)))
    .map((node) => replaceWith(node, mirrored(subject, node)));
  return spliced(subject.program.text, [...cells, ...bounds], move);
}

/** If the search moves to `model` and never to `missing`, adds a turned copy of that move. */
function* copiedMove(subject: Subject, search: Search, model: Cell, missing: Cell): Generator<Candidate> {
  const { recursiveCalls, function: within } = search;
  const callTo = (cell: Cell): Node | undefined =>
    recursiveCalls.find((call) => {
      const passed = cellPassed(subject.program, search, call);
      return passed && isSameCell(passed, cell);
    });
  const call = callTo(model);
  if (!call || callTo(missing)) return;
  // The move is the largest part of the function that holds this call and no other.
  const holdsOneCall = (node: Node): boolean => recursiveCalls.filter((each) => contains(node, each)).length === 1;
  const move = ancestorsOf(call).findLast((node) => contains(within.body, node) && holdsOneCall(node)) ?? call;
  const code = turned(subject, move, model, missing);
  const gap = subject.gaps.find(({ previous, bare }) => previous === move && !bare);
  if (gap) {
    yield { kind: "missing_move", cost: Cost.suspected, changes: [{ how: "insert", gap, code }] };
  } else if (isExpression(move)) {
    const joint = subject.styled(` ${operatorOf(move.parent)} `);
    yield* subject.edit("missing_move", Cost.suspected, move, insertAt(move.to, joint + code));
  }
}

/** For a search that writes out its four calls. */
function* fourthCall(subject: Subject, search: Search): Generator<Candidate> {
  const { here, recursiveCalls } = search;
  if (!here || recursiveCalls.length < 2) return;
  for (const sign of ["+", "-"]) {
    const vertical = { row: subject.styled(`${here.row} ${sign} 1`), col: here.col };
    const horizontal = { row: here.row, col: subject.styled(`${here.col} ${sign} 1`) };
    yield* copiedMove(subject, search, vertical, horizontal);
    yield* copiedMove(subject, search, horizontal, vertical);
  }
}

/** A call of the search on a cell, with `count` for its counter. Its other parameters are passed on as they are. */
function callOf(
  { function: { name, parameters }, here, counters }: Search,
  cell: Cell,
  count: string | undefined,
): string {
  const argumentFor = ({ name: parameter }: Variable): string | undefined => {
    if (parameter === here?.row) return cell.row;
    if (parameter === here?.col) return cell.col;
    return parameter === counters[0] ? count : parameter;
  };
  return `${name}(${parameters.map(argumentFor).join(", ")})`;
}

/** The cell that a loop over the moves is at: `x + dx[i]` with two tables, or `x + dir[i][0]` with one. */
function nextCell(subject: Subject, { row, col }: Cell, loop: NodeOf<"loop">): Cell {
  const [first, second] = subject.roles.tables.map(({ name }) => name);
  const counter = /(\w+)\s*=/.exec(subject.text(loop.start ?? loop))?.[1];
  return second
    ? { row: `${row} + ${first}[${counter}]`, col: `${col} + ${second}[${counter}]` }
    : { row: `${row} + ${first}[${counter}][0]`, col: `${col} + ${first}[${counter}][1]` };
}

/** For a search that never calls itself at all. */
function* missingCall(subject: Subject, search: Search): Generator<Candidate> {
  const { function: within, here, recursiveCalls, counters } = search;
  const loop = ofKind(nodesIn(within), "loop").at(-1);
  if (recursiveCalls.length > 0 || !here || !loop) return;
  const cells = [...subject.cellsOf(search).filter(({ isHere }) => !isHere), nextCell(subject, here, loop)];
  const calls = cells.flatMap((cell) => ["+", "-"].map((sign) => callOf(search, cell, `${counters[0]} ${sign} 1`)));
  const success = subject.successOf(within);
  const gaps = subject.gapsIn(within).filter((gap) => gap.loop === loop && !gap.bare);
  for (const call of calls) {
    const code = success ? `if (${call}) ${success}` : `${call};`;
    for (const gap of gaps) yield* subject.insert("missing_call", Cost.suspected, [gap, code]);
    // With its only statement gone, a loop with no braces has taken the next one as its body.
    if (loop.body.kind === "block" || !loop.parent || !subject.canName(code, loop.body.scope)) continue;
    const indent = indentBefore(subject.program.text, loop.from);
    const line = insertAt(loop.body.from, `${indent}${subject.styled(code)}\n${indent}`);
    yield* subject.edit("missing_call", Cost.suspected, loop.parent, line);
  }
}

/** For a program that never starts its search. */
function* missingFirstCall(subject: Subject, search: Search): Generator<Candidate> {
  const { start, time } = subject.roles;
  if (search.firstCalls.length > 0 || !search.here || !start) return;
  for (const count of ["0", time]) {
    const code = `${callOf(search, start, count)};`;
    for (const gap of subject.caseGaps) yield* subject.insert("missing_call", Cost.suspected, [gap, code]);
  }
}

/** A statement about rows that has no twin about columns, or the reverse. */
function* missingTwins(subject: Subject): Generator<Candidate> {
  const code = withoutSpaces(subject.program.text);
  for (const gap of subject.gaps) {
    const { previous } = gap;
    if (previous?.kind !== "expression" && previous?.kind !== "if") continue;
    const usesBothAxes = elementsIn(previous, subject.roles.tables).length > 0;
    if (usesBothAxes) continue;
    const twin = mirrored(subject, previous);
    const hasCall = ofKind(nodesIn(previous), "call").length > 0;
    if (!hasCall && !code.includes(withoutSpaces(twin)) && subject.canName(twin, gap.scope)) {
      yield { kind: "missing_twin", cost: Cost.common, changes: [{ how: "insert", gap, code: twin }] };
    }
  }
}

/** For a search that carries its time in a struct, and never adds to it. */
function* missingStep(subject: Subject, { function: within }: Search): Generator<Candidate> {
  const locals = subject.variables.filter((each) => each.place === "local" && contains(within, each));
  for (const { name, type, to } of locals) {
    // The fields are mostly the row, the column and the time.
    const clock = subject.program.structs.get(type.base)?.[2];
    const gap = subject.gapsIn(within).find(({ offset }) => offset > to);
    if (clock && gap && type.rank === 0)
      yield* subject.insert("missing_step", Cost.common, [gap, `${name}.${clock.name}++;`]);
  }
}

export function* moveEdits(subject: Subject): Generator<Candidate> {
  for (const search of subject.roles.searches) {
    for (const edits of [fourthCall, missingCall, missingFirstCall, missingStep]) yield* edits(subject, search);
  }
  yield* missingTwins(subject);
}
