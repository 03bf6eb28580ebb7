// Adds one more part to a condition that the program already has.

import { contains, type Expression, type FunctionNode, nodesIn } from "../../syntax/tree.ts";
import { isLogical } from "../../syntax/types.ts";
import { type Candidate, insertAt } from "../candidate.ts";
import type { LiveCell } from "../cells.ts";
import { withoutSpaces } from "../code.ts";
import type { Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isComparison, operatorOf } from "../usage.ts";
import { atDoor, onTime, oppositeOf, type Refusal, refusal, refusalsOf } from "./refusals.ts";

/** Adds `|| part` to a condition that refuses a cell, or `&& !part` to one that accepts it. */
export function* addToCondition(
  subject: Subject,
  condition: Expression,
  { kind, cost, parts }: Refusal,
): Generator<Candidate> {
  const operator = operatorOf(condition);
  const code = withoutSpaces(subject.text(condition));
  // A test of the bounds belongs with the others, such as `x<0`. It goes first if it must guard an index.
  const isApartFromBounds = kind === "bounds_test" && !/[<>]=?[01]\b/.test(code);
  const goesFirst = kind === "bounds_test" && code.includes("[");
  for (const joint of ["||", "&&"]) {
    if (isLogical(operator) && operator !== joint) continue;
    const added = joint === "||" ? parts : parts.map(oppositeOf);
    const text = added.join(` ${joint} `);
    const isThereAlready = added.some((part) => code.includes(withoutSpaces(part)));
    if (isThereAlready || !subject.canName(text, condition.scope)) continue;
    const splice = goesFirst
      ? insertAt(condition.from, subject.styled(`${text} ${joint} `))
      : insertAt(condition.to, subject.styled(` ${joint} ${text}`));
    yield* subject.edit(kind, cost + (isApartFromBounds ? 0.3 : 0), condition, splice);
  }
}

/** The tests of a function, and what it returns if that is a condition. */
export function conditionsOf(within: FunctionNode): Expression[] {
  const conditions = nodesIn(within).flatMap((node) => {
    if (node.kind === "if") return node.test;
    if (node.kind !== "return" || !node.value) return [];
    return isLogical(operatorOf(node.value)) || isComparison(node.value) ? node.value : [];
  });
  // These bind less tightly than `||`, so a new part would join only their last operand.
  return conditions.filter((test) => test.kind !== "conditional" && !hasOperator(test, ",", "="));
}

/** Whether `code` holds `name` as a whole: `x` is not in `nx`, nor in `p.x`. */
function mentions(code: string, name: string): boolean {
  const pieces = withoutSpaces(code).split(withoutSpaces(name));
  return pieces.slice(1).some((after, index) => !/^\w/.test(after) && !/[\w.]$/.test(pieces[index] ?? ""));
}

/** For a condition that has only a part of "at the door, at time T". */
function* longerDoorTest(
  subject: Subject,
  search: Search,
  cell: LiveCell,
  condition: Expression,
): Generator<Candidate> {
  const places = atDoor(subject, cell).flatMap((door) => (door.includes("&&") ? [door, ...door.split(" && ")] : door));
  for (const needed of [...places, ...onTime(subject, search, cell.isHere)]) {
    yield* addToCondition(subject, condition, refusal("door_test", 2.6, ...needed.split(" && ").map(oppositeOf)));
  }
  for (const place of places.filter((each) => !each.includes("&&"))) {
    yield* addToCondition(subject, condition, refusal("door_test", 3.3, place));
  }
}

export function* longerConditions(subject: Subject, search: Search, cell: LiveCell): Generator<Candidate> {
  for (const condition of conditionsOf(search.function).filter((each) => contains(cell.live, each))) {
    const code = subject.text(condition);
    const isAboutCell = mentions(code, cell.row) || mentions(code, cell.col);
    const isAboutTime = search.counters.some((counter) => mentions(code, counter));
    if (isAboutCell) for (const each of refusalsOf(subject, cell)) yield* addToCondition(subject, condition, each);
    if (isAboutCell || isAboutTime) yield* longerDoorTest(subject, search, cell, condition);
  }
}
