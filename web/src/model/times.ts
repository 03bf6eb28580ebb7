// Reading the solver's runs of times. A run is `first`, `first + 2`, ..., `last`; a T in no run is NO.
import type { Answer, Run, Times } from "#engine";

export type Verdict = Answer["verdict"];

const holds = (runs: readonly Run[], time: number): boolean =>
  runs.some(({ first, last }) => first <= time && time <= last && (time - first) % 2 === 0);

export function verdictAt(times: Times, time: number): Verdict {
  if (holds(times.yes, time)) return "YES";
  return holds(times.unknown, time) ? "UNKNOWN" : "NO";
}

export const sizeOf = (runs: readonly Run[]): number =>
  runs.reduce((size, { first, last }) => size + (last - first) / 2 + 1, 0);

/** The greatest of the runs' times that is below `time`. */
export function before(runs: readonly Run[], time: number): number | undefined {
  const run = runs.findLast(({ first }) => first < time);
  return run && Math.min(run.last, time - 1 - ((time - 1 - run.first) % 2));
}

/** The least of the runs' times that is above `time`. */
export function after(runs: readonly Run[], time: number): number | undefined {
  const run = runs.find(({ last }) => last > time);
  return run && Math.max(run.first, time + 1 + ((run.last - time - 1) % 2));
}

/** The known YES on each side of `time`, and whether no undecided T could be nearer. */
export function nearest(times: Times, time: number): { times: number[]; certain: boolean } {
  const [below, above] = [before(times.yes, time), after(times.yes, time)];
  const doubtBelow = (before(times.unknown, time) ?? -1) > (below ?? -1);
  const doubtAbove = (after(times.unknown, time) ?? Infinity) < (above ?? Infinity);
  return { times: [below, above].filter((near) => near !== undefined), certain: !doubtBelow && !doubtAbove };
}
