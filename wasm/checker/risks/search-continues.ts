// Finds a search that goes on after it has found a path. Such a search accepts every path, so one of its conditions goes
// one way exactly as often as the board has paths. A search that stops at the first path has no such condition.
import type { Executable } from "../compile/compile.ts";
import { FUEL, runSync } from "../run/sandbox.ts";
import { TERMINATOR } from "../testing/cases.ts";
import type { Risk } from "./risk.ts";

/** A count may fit one board by chance, but not all three. The shortest paths across a board are a binomial number. */
const BOARDS = [
  { text: "3 3 4\nS..\n...\n..D\n", paths: 6 },
  { text: "3 4 5\nS...\n....\n...D\n", paths: 10 },
  { text: "4 4 6\nS...\n....\n....\n...D\n", paths: 20 },
];

/** How often each condition went each way, in the order in which they first did. The key is `2 * site + outcome`. */
function countOutcomes(executable: Executable, text: string): Map<number, number> {
  const counts = new Map<number, number>();
  const condition = (_: unknown, site: number, outcome: boolean): boolean => {
    const key = 2 * site + Number(outcome);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return outcome;
  };
  runSync(executable, text + TERMINATOR, { observer: { condition }, fuel: FUEL / 40 });
  return counts;
}

export function searchContinues(executable: Executable): Risk[] {
  let fitting: number[] | undefined;
  for (const { text, paths } of BOARDS) {
    const counts = countOutcomes(executable, text);
    fitting = (fitting ?? [...counts.keys()]).filter((key) => counts.get(key) === paths);
    if (fitting.length === 0) return [];
  }
  // "Is this the door?" and "is it time?" may both fit. The later one accepts the path.
  const site = executable.map.conditions[(fitting?.at(-1) ?? 0) >> 1];
  return site ? [{ code: "search_continues", line: site.line, paths: BOARDS.at(-1)?.paths ?? 0 }] : [];
}
