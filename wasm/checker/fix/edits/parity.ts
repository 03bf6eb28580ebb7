// Inserts the parity test. Each move changes the chessboard colour, so T plus the coordinates of S and D must be even.

import { contains, enclosing, ofKind, type Span, type Variable, variablesIn } from "../../syntax/tree.ts";
import { isInteger } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, insertAt } from "../candidate.ts";
import { isBefore } from "../gaps.ts";
import { type Cell, elementsIn, type Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { hasOperator } from "../usage.ts";
import { printing } from "./output.ts";

/** The schema declares this variable. The fix declares one of its own, under a plain name. */
export const SPARE_VARIABLE = "tempter_spare";

/** Answers NO before the search begins. `sum` must be odd just then. */
function* beforeSearch(subject: Subject, sum: string, cost: number): Generator<Candidate> {
  const { searches, caseLoop } = subject.roles;
  // A search that is not called is taken to be the last loop of a case.
  const starts = searches.flatMap((search): readonly Span[] =>
    search.firstCalls.length > 0
      ? search.firstCalls
      : ofKind(subject.program.nodes, "loop")
          .filter((loop) => enclosing(loop, "loop") === caseLoop)
          .slice(-1),
  );
  const gaps = subject.caseGaps.filter((gap) => !gap.bare && starts.some((start) => isBefore(gap, start)));
  for (const [far, gap] of gaps.toReversed().slice(0, 3).entries()) {
    const printsHere = /"no/i.test(subject.text(gap.function));
    const leave = gap.loop ? "continue;" : subject.failureOf(gap.function);
    const answer = printsHere ? `{ ${printing(subject, "NO")} ${leave} }` : leave;
    yield* subject.insert("parity_test", cost + far / 10, [gap, `if (${sum} % 2) ${answer}`]);
  }
}

/** For a program that never records where D is: adds up the coordinates while it reads. */
function* whileReading(subject: Subject, cost: number): Generator<Candidate> {
  const { grid, time, searches, tables } = subject.roles;
  const inSearch = (node: Span): boolean =>
    searches.some((each) => each.recursiveCalls.length > 0 && contains(each.function, node));
  const cell = subject.program.top
    .flatMap((top) => elementsIn(top, tables))
    .find(
      ({ node }) =>
        !inSearch(node) &&
        subject.text(node).startsWith(`${grid?.name}[`) &&
        /'S'/.test(subject.text(node.parent ?? node)),
    );
  const loop = cell && enclosing(cell.node, "loop");
  const reading = subject.gaps.find(
    ({ next, loop: around }) => around === loop && next && cell && contains(next, cell.node),
  );
  const opening = subject.caseGaps.findLast(({ next }) => next && cell && contains(next, cell.node));
  if (!cell || !reading || !opening || !time) return;
  const name =
    ["parity", "parity_sum"].find((each) => !subject.program.text.match(new RegExp(`\\b${each}\\b`))) ?? SPARE_VARIABLE;
  const element = subject.text(cell.node);
  const count = subject.styled(
    `if (${element} == 'S' || ${element} == 'D') ${name} += ${subject.text(cell.row)} + ${subject.text(cell.col)};`,
  );
  const inSchema = (code: string): string => code.replace(new RegExp(`(?:int )?\\b${name}\\b`), SPARE_VARIABLE);
  for (const test of beforeSearch(subject, name, cost)) {
    const insertions = [
      { gap: opening, code: subject.styled(`int ${name} = ${time};`) },
      { gap: reading, code: count },
      ...test.changes.filter((change) => change.how === "insert"),
    ];
    yield {
      ...test,
      changes: insertions.map(({ gap, code }): Change => ({ how: "insert", gap, code, inSchema: inSchema(code) })),
    };
  }
}

/** Whether `code` works the variable out from a distance, as in `spare = t - step - abs(x - ex) - abs(y - ey)`. */
const isSpareTime = ({ name, type }: Variable, code: string): boolean =>
  isInteger(type) && new RegExp(`\\b${name}\\s*=[^;]*abs`).test(code);

/** A distance test that lacks its second half, as in `if (spare < 0) return;`. */
function* inDistanceTest(subject: Subject, cost: number): Generator<Candidate> {
  for (const node of subject.all("binary")) {
    if (!hasOperator(node, "<") || subject.text(node.right) !== "0" || node.left.kind !== "name") continue;
    const { name, variable } = node.left;
    const needsNoBrackets = node.parent?.kind !== "binary" || hasOperator(node.parent, "||");
    if (variable && isSpareTime(variable, subject.program.text) && needsNoBrackets) {
      yield* subject.edit("parity_test", cost, node, insertAt(node.to, subject.styled(` || ${name} % 2`)));
    }
  }
}

/** Tests the parity in each call of the search. */
function* duringSearch(subject: Subject, search: Search, door: Cell, cost: number): Generator<Candidate> {
  const { function: within, here, counters } = search;
  if (!here || counters.length === 0) return;
  const gaps = subject.gapsIn(within).filter(({ owner, next }) => owner === within.body && next);
  const failure = subject.failureOf(within);
  for (const [late, gap] of gaps.entries()) {
    const { previous, scope } = gap;
    const spare = previous && variablesIn(scope).find((each) => isSpareTime(each, subject.text(previous)));
    if (spare) yield* subject.insert("parity_test", cost, [gap, `if (${spare.name} % 2) ${failure}`]);
    if (late > 0) continue;
    // The search may count up or down.
    for (const timeLeft of counters.flatMap((counter) => [`${subject.roles.time} - ${counter}`, counter])) {
      const sum = [timeLeft, here.row, here.col, door.row, door.col].join(" + ");
      yield* subject.insert("parity_test", cost + 0.6, [gap, `if ((${sum}) % 2) ${failure}`]);
    }
  }
}

/** The names that T may have. The function that starts the search may have it as its last parameter. */
function namesOfTime({ roles: { time, searches } }: Subject): Set<string> {
  const callers = searches.flatMap(({ firstCalls }) => firstCalls.flatMap((call) => enclosing(call, "function") ?? []));
  const given = callers.flatMap(({ parameters }) => parameters.findLast(({ type }) => isInteger(type))?.name ?? []);
  return new Set(time ? [time, ...given] : given);
}

export function* parityTests(subject: Subject): Generator<Candidate> {
  const { start, door, searches } = subject.roles;
  // If the program has `% 2` or `& 1`, it is better to correct that test than to add one.
  const cost = /%\s*2|&\s*1\b/.test(subject.program.text) ? 6 : Cost.suspected;
  yield* inDistanceTest(subject, cost - 0.1);
  if (!door) return yield* whileReading(subject, cost);
  if (start) {
    const sum = [start.row, start.col, door.row, door.col].join(" + ");
    for (const time of namesOfTime(subject)) yield* beforeSearch(subject, `(${sum} + ${time})`, cost + 0.2);
  }
  for (const search of searches) yield* duringSearch(subject, search, door, cost);
}
