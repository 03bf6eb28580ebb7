// Inserts a move that the search never makes, and other statements that are built from the program's own.

import {
  ancestorsOf,
  contains,
  type Expression,
  isExpression,
  type Node,
  type NodeOf,
  nodesIn,
  ofKind,
  rootOf,
} from "../../syntax/tree.ts";
import { COMPARISONS } from "../../syntax/types.ts";
import { type Splice, spliced } from "../../syntax/user-text.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { withoutSpaces } from "../code.ts";
import { type Cell, cellPassed, elementsIn, type Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { operatorOf } from "../usage.ts";

/** The code with each name swapped for its twin on the other axis: `ny = y + dy[i]` for `nx = x + dx[i]`. */
function mirrored(subject: Subject, node: Node): string {
  const { twinOf } = subject.axes;
  const swap = (inner: Node): Splice[] => {
    const twin =
      isExpression(inner) && (inner.kind === "name" || inner.kind === "member")
        ? twinOf(subject.text(inner))
        : undefined;
    if (twin) return [replaceWith(inner, twin)];
    const isColumn =
      inner.kind === "literal" &&
      inner.parent?.kind === "index" &&
      subject.roles.tables.some((table) => table === rootOf(inner.parent as Expression));
    if (isColumn) return [replaceWith(inner, inner.text === "0" ? "1" : "0")];
    return nodesIn(inner)
      .filter((child) => child.parent === inner)
      .flatMap(swap);
  };
  return spliced(subject.program.text, swap(node), node);
}

/** The code of one move, turned by a right angle: `dfs(x, y + 1)` for `dfs(x + 1, y)`, with its tests and marks. */
function turned(subject: Subject, move: Node, from: Cell, to: Cell): string {
  const pairs = [
    ...elementsIn(move, []).map(({ row, col }) => [row, col]),
    ...ofKind(nodesIn(move), "call").flatMap(({ args }) => args.slice(1).map((arg, index) => [args[index], arg])),
  ].filter(
    ([row, col]) =>
      row &&
      col &&
      withoutSpaces(subject.text(row)) === withoutSpaces(from.row) &&
      withoutSpaces(subject.text(col)) === withoutSpaces(from.col),
  );
  const cells = pairs.flatMap(([row, col]) => (row && col ? [replaceWith(row, to.row), replaceWith(col, to.col)] : []));
  const bounds = ofKind(nodesIn(move), "binary").filter(
    (node) => COMPARISONS.includes(operatorOf(node)) && !cells.some((cell) => contains(node, cell)),
  );
  return spliced(
    subject.program.text,
    [...cells, ...bounds.map((node) => replaceWith(node, mirrored(subject, node)))],
    move,
  );
}

/** For a search that writes out its four calls. */
function* fourthCall(subject: Subject, search: Search): Generator<Candidate> {
  const { here, recursiveCalls, function: within } = search;
  if (!here || recursiveCalls.length < 2) return;
  const moves = recursiveCalls.map((call) => ({ call, cell: cellPassed(subject.program, search, call) }));
  const find = ({ row, col }: Cell): NodeOf<"call"> | undefined =>
    moves.find(
      ({ cell }) =>
        cell && withoutSpaces(cell.row) === withoutSpaces(row) && withoutSpaces(cell.col) === withoutSpaces(col),
    )?.call;
  for (const sign of ["+", "-"]) {
    const down = { row: subject.styled(`${here.row} ${sign} 1`), col: here.col };
    const across = { row: here.row, col: subject.styled(`${here.col} ${sign} 1`) };
    for (const [model, missing] of [
      [down, across],
      [across, down],
    ] as const) {
      const call = find(model);
      if (!call || find(missing)) continue;
      // The largest part of the function that holds this call and no other.
      const move =
        [call, ...ancestorsOf(call)].findLast(
          (node) => contains(within.body, node) && recursiveCalls.filter((each) => contains(node, each)).length === 1,
        ) ?? call;
      const code = turned(subject, move, model, missing);
      const gap = subject.gaps.find(({ previous, bare: body }) => previous === move && !body);
      if (gap) yield { kind: "missing_move", cost: Cost.suspected, changes: [{ how: "insert", gap, code }] };
      else if (isExpression(move))
        yield* subject.edit(
          "missing_move",
          Cost.suspected,
          move,
          insertAt(move.to, subject.styled(` ${operatorOf(move.parent)} `) + code),
        );
    }
  }
}

/** For a search that never calls itself at all. */
function* missingCall(subject: Subject, search: Search): Generator<Candidate> {
  const { function: within, here, recursiveCalls, counters } = search;
  const [first, second = first] = subject.roles.tables;
  const loop = ofKind(nodesIn(within), "loop").at(-1);
  if (recursiveCalls.length > 0 || !here || !loop) return;
  const counter = /(\w+)\s*=/.exec(subject.text(loop.start ?? loop))?.[1];
  const steps =
    first === second
      ? [`${first?.name}[${counter}][0]`, `${first?.name}[${counter}][1]`]
      : [`${first?.name}[${counter}]`, `${second?.name}[${counter}]`];
  const cells = [
    ...subject.cellsOf(search).filter(({ isHere }) => !isHere),
    { row: `${here.row} + ${steps[0]}`, col: `${here.col} + ${steps[1]}` },
  ];
  const failure = subject.failureOf(within);
  // With its only statement gone, the loop has taken the next one as its body.
  const gaps = subject.gapsIn(within).filter((gap) => gap.loop === loop);
  for (const [cell, sign] of cells.flatMap((each) => ["+", "-"].map((way) => [each, way] as const))) {
    const args = within.parameters.map(({ name }) =>
      name === here.row ? cell.row : name === here.col ? cell.col : name === counters[0] ? `${name} ${sign} 1` : name,
    );
    const call = `${within.name}(${args.join(", ")})`;
    const code =
      failure === "return;" ? `${call};` : `if (${call}) ${failure.replace("0", "1").replace("false", "true")}`;
    for (const gap of gaps.filter(({ bare: body }) => !body))
      yield* subject.insert("missing_call", Cost.suspected, [gap, code]);
    if (loop.body.kind === "block" || !loop.parent || !subject.canName(code, loop.body.scope)) continue;
    const indent = /[ \t]*$/.exec(subject.program.text.slice(0, loop.from))?.[0] ?? "";
    yield* subject.edit(
      "missing_call",
      Cost.suspected,
      loop.parent,
      insertAt(loop.body.from, `${indent}${subject.styled(code)}\n${indent}`),
    );
  }
}

/** For a program that never starts its search. */
function* missingFirstCall(
  subject: Subject,
  { function: within, here, firstCalls, counters }: Search,
): Generator<Candidate> {
  const { start, time } = subject.roles;
  if (firstCalls.length > 0 || !here || !start) return;
  for (const count of ["0", time]) {
    const args = within.parameters.map(({ name }) =>
      name === here.row ? start.row : name === here.col ? start.col : name === counters[0] ? count : name,
    );
    for (const gap of subject.caseGaps)
      yield* subject.insert("missing_call", Cost.suspected, [gap, `${within.name}(${args.join(", ")});`]);
  }
}

/** A statement about rows that has no twin about columns, or the reverse. */
function* missingTwins(subject: Subject): Generator<Candidate> {
  const code = withoutSpaces(subject.program.text);
  for (const gap of subject.gaps) {
    const { previous } = gap;
    if (
      !previous ||
      (previous.kind !== "expression" && previous.kind !== "if") ||
      elementsIn(previous, subject.roles.tables).length > 0
    )
      continue;
    const twin = mirrored(subject, previous);
    const hasCall = ofKind(nodesIn(previous), "call").length > 0;
    if (!hasCall && !code.includes(withoutSpaces(twin)) && subject.canName(twin, gap.scope)) {
      yield { kind: "missing_twin", cost: Cost.common, changes: [{ how: "insert", gap, code: twin }] };
    }
  }
}

/** For a search that carries its time in a struct, and never adds to it. */
function* missingStep(subject: Subject, { function: within }: Search): Generator<Candidate> {
  for (const { name, type, to } of subject.variables.filter(
    (each) => each.place === "local" && contains(within, each),
  )) {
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
