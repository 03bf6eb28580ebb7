// Inserts the parity test. Each move changes the chessboard colour, so T plus the coordinates of S and D must be even.

import { contains, enclosing, ofKind, type Span, variablesIn } from "../../syntax/tree.ts";
import { isInteger } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, insertAt } from "../candidate.ts";
import { elementsIn } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { operatorOf } from "../usage.ts";
import { printing } from "./output.ts";

/** The schema declares this variable. The fix declares one of its own, under a plain name. */
export const SPARE_VARIABLE = "tempter_spare";

/** Answers NO before the search begins. `sum` must be odd just then. */
function* beforeSearch(subject: Subject, sum: string, cost: number): Generator<Candidate> {
  const { searches, caseLoop } = subject.roles;
  const starts = searches.flatMap((search): readonly Span[] =>
    search.firstCalls.length > 0
      ? search.firstCalls
      : ofKind(subject.program.nodes, "loop")
          .filter((loop) => enclosing(loop, "loop") === caseLoop)
          .slice(-1),
  );
  const gaps = subject.caseGaps.filter(
    ({ offset, function: within, bare }) =>
      !bare && starts.some((start) => offset <= start.from && contains(within, start)),
  );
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
  const inSearch = (node: { from: number; to: number }): boolean =>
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

export function* parityTests(subject: Subject): Generator<Candidate> {
  const { start, door, time, searches } = subject.roles;
  const hasOne = /%\s*2|&\s*1\b/.test(subject.program.text);
  // A test that is there and wrong is better corrected.
  const cost = hasOne ? 6 : Cost.suspected;

  // A distance test that lacks its second half, as in `if (spare < 0) return;`.
  for (const node of subject.all("binary")) {
    if (operatorOf(node) !== "<" || subject.text(node.right) !== "0" || node.left.kind !== "name") continue;
    const { name, variable } = node.left;
    const isSpare =
      variable && isInteger(variable.type) && new RegExp(`\\b${name}\\s*=[^;]*abs`).test(subject.program.text);
    if (isSpare && (node.parent?.kind !== "binary" || operatorOf(node.parent) === "||")) {
      yield* subject.edit("parity_test", cost - 0.1, node, insertAt(node.to, subject.styled(` || ${name} % 2`)));
    }
  }
  if (!door) return yield* whileReading(subject, cost);

  // The function that starts the search may have T under a name of its own.
  const callers = searches.flatMap(({ firstCalls }) => firstCalls.flatMap((call) => enclosing(call, "function") ?? []));
  const given = callers.flatMap(({ parameters }) => parameters.filter(({ type }) => isInteger(type)).slice(-1));
  for (const name of start ? new Set([time, ...given.map((each) => each.name)]) : []) {
    yield* beforeSearch(subject, `(${start?.row} + ${start?.col} + ${door.row} + ${door.col} + ${name})`, cost + 0.2);
  }
  for (const { function: within, here, counters } of searches) {
    const gaps = subject.gapsIn(within).filter(({ owner, next }) => owner === within.body && next);
    for (const [gap, counter] of gaps.flatMap((each) => counters.map((name) => [each, name] as const))) {
      if (!here) continue;
      const spare =
        gap.previous &&
        variablesIn(gap.scope).find(
          ({ name, type }) =>
            isInteger(type) && new RegExp(`\\b${name}\\s*=[^;]*abs`).test(subject.text(gap.previous ?? within)),
        );
      const failure = subject.failureOf(within);
      if (spare) yield* subject.insert("parity_test", cost, [gap, `if (${spare.name} % 2) ${failure}`]);
      if (gap !== gaps[0]) continue;
      for (const left of [`${time} - ${counter}`, counter]) {
        yield* subject.insert("parity_test", cost + 0.6, [
          gap,
          `if ((${left} + ${here.row} + ${here.col} + ${door.row} + ${door.col}) % 2) ${failure}`,
        ]);
      }
    }
  }
}
