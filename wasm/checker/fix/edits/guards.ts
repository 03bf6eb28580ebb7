// Inserts a test that the search lacks, as a statement of its own or as one more part of a condition.

import { contains, enclosing, type FunctionNode, nodesIn, ofKind } from "../../syntax/tree.ts";
import { type Candidate, Cost, replaceWith } from "../candidate.ts";
import type { LiveCell } from "../cells.ts";
import type { Gap } from "../gaps.ts";
import { type Cell, elementsIn, isPlainInt, type Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { hasOperator } from "../usage.ts";
import { addToCondition, conditionsOf, longerConditions } from "./conditions.ts";
import { atDoor, hasDoorTest, onTime, type Refusal, refusal, refusalsOf } from "./refusals.ts";

const guard = ({ parts }: Refusal, leave: string): string => `if (${parts.join(" || ")}) ${leave}`;

/** The gaps at which a test of this cell comes in time, which is before the last move to it. */
function gapsForTests(subject: Subject, search: Search, cell: LiveCell): Gap[] {
  const lastCall = search.recursiveCalls.findLast((call) => contains(cell.live, call));
  return subject
    .gapsFor(search, cell)
    .filter(({ offset, bare, next }) => !bare && next && offset <= (lastCall?.from ?? Infinity));
}

/** Statements that end the search at the door, with success if the time is right. */
function doorTests(subject: Subject, search: Search, cell: LiveCell, door: string, leave: string): string[] {
  const success = subject.successOf(search.function);
  const setFlags = subject.roles.flags.map(({ name, type }) => `${name} = ${subject.truthValues(type.base)[1]};`);
  return onTime(subject, search, cell.isHere).flatMap((time) => {
    if (success && cell.isHere) return `if (${door}) return ${time};`;
    return (success ? [success] : setFlags).map((succeed) => `if (${door}) { if (${time}) ${succeed} ${leave} }`);
  });
}

function* newGuards(subject: Subject, search: Search, cell: LiveCell): Generator<Candidate> {
  const leave = cell.isHere ? subject.failureOf(search.function) : "continue;";
  const refusals = refusalsOf(subject, cell);
  const doorCost = hasDoorTest(subject) ? Cost.unusual : Cost.suspected;
  for (const [late, gap] of gapsForTests(subject, search, cell).entries()) {
    if (!cell.isHere && !gap.loop) continue;
    for (const each of refusals) {
      // The bounds must be tested before all else that uses the cell.
      if (each.kind === "bounds_test" && late >= 2) continue;
      yield* subject.insert(each.kind, each.cost + 0.1 + late / 5, [gap, guard(each, leave)]);
    }
    for (const door of atDoor(subject, cell)) {
      yield* subject.insert("stop_at_door", Cost.common + late / 20, [gap, `if (${door}) ${leave}`]);
      for (const test of doorTests(subject, search, cell, door, leave)) {
        yield* subject.insert("door_test", doorCost + late / 10, [gap, test]);
      }
    }
  }
}

/** The cell that a helper is asked about: its first two numbers, or else the first element that it looks at. */
function cellOfHelper(subject: Subject, helper: FunctionNode): Cell | undefined {
  const [row, col] = helper.parameters.filter(isPlainInt);
  if (row && col) return { row: row.name, col: col.name };
  const [element] = elementsIn(helper, subject.roles.tables);
  if (!element || helper.parameters.length === 0) return undefined;
  return { row: subject.text(element.row), col: subject.text(element.col) };
}

/** For a helper such as `inside(x, y)`. */
function* guardsInHelper(subject: Subject, helper: FunctionNode): Generator<Candidate> {
  const cell = cellOfHelper(subject, helper);
  if (!cell || helper.returns.base === "void" || subject.isSearch(helper)) return;
  const conditions = conditionsOf(helper).filter((each) => enclosing(each, "function") === helper);
  const gaps = subject.gapsIn(helper);
  for (const each of refusalsOf(subject, cell)) {
    for (const condition of conditions) yield* addToCondition(subject, condition, each);
    const gap = each.kind === "bounds_test" ? gaps[0] : gaps.findLast(({ owner }) => owner === helper.body);
    if (gap) yield* subject.insert(each.kind, each.cost + 0.2, [gap, guard(each, subject.failureOf(helper))]);
  }
}

/** Tests that need no cell: the path is already found, or the time is over. */
function* earlyStops(subject: Subject, { function: within, counters }: Search): Generator<Candidate> {
  const { flags, time } = subject.roles;
  const tests = [
    ...flags.map(({ name }) => name),
    ...counters.flatMap((counter) => [`${counter} > ${time}`, `${counter} < 0`]),
  ];
  const gaps = subject.gapsIn(within).filter(({ owner, next }) => owner === within.body && next);
  for (const [late, gap] of gaps.slice(0, 2).entries()) {
    for (const test of tests) {
      yield* subject.insert("early_stop", Cost.plausible + late / 10, [
        gap,
        `if (${test}) ${subject.failureOf(within)}`,
      ]);
    }
  }
}

/** A success that does not ask the time, such as `return 1` or `found = true` at the door. */
function* successesAtAnyTime(subject: Subject, search: Search): Generator<Candidate> {
  for (const node of ofKind(nodesIn(search.function), "literal")) {
    const { parent, text } = node;
    const isStored = parent?.kind === "binary" && hasOperator(parent, "=") && parent.left.kind === "name";
    const isSuccess = (parent?.kind === "return" || isStored) && (text === "1" || text === "true");
    if (!isSuccess) continue;
    for (const time of onTime(subject, search, true).filter((code) => subject.canName(code, node.scope))) {
      yield* subject.edit("door_test", 2.5, node, replaceWith(node, subject.styled(time)));
    }
  }
}

/** A move that is still made when a path has been found. */
function* movesAfterSuccess(subject: Subject, search: Search): Generator<Candidate> {
  for (const { test, yes } of ofKind(nodesIn(search.function), "if")) {
    if (!search.recursiveCalls.some((call) => contains(yes, call))) continue;
    for (const { name } of subject.roles.flags) yield* addToCondition(subject, test, refusal("early_stop", 2.8, name));
  }
}

export function* guards(subject: Subject): Generator<Candidate> {
  for (const search of subject.roles.searches) {
    for (const cell of subject.cellsOf(search)) {
      yield* newGuards(subject, search, cell);
      yield* longerConditions(subject, search, cell);
    }
    for (const edits of [earlyStops, successesAtAnyTime, movesAfterSuccess]) yield* edits(subject, search);
  }
  for (const helper of ofKind(subject.program.nodes, "function")) yield* guardsInHelper(subject, helper);
}
