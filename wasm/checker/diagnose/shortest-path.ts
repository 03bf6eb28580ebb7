// Recognises a program that searches for the shortest path, as breadth-first search does. No small edit fixes that.
import type { Module } from "../../library/module.ts";
import type { Position } from "../report.ts";
import { runSync } from "../run/sandbox.ts";
import { easyTests, inputOf, puzzleOf, type TestCase } from "../testing/cases.ts";
import type { Evidence, Explanation } from "./evidence.ts";
import { NOWHERE } from "./search.ts";

/** How such programs decide, from the length of the shortest path. The last has the parity test. */
const RULES: readonly ((shortest: number, time: number) => boolean)[] = [
  (shortest, time) => shortest === time,
  (shortest, time) => shortest <= time,
  (shortest, time) => shortest <= time && (time - shortest) % 2 === 0,
];

/** Some 50 cases each. Fewer might fit a rule by chance. */
const ROUNDS = 3;

/** Empty if there is none. */
const pathOf = (solver: Module, { text }: TestCase, time: number): readonly Position[] =>
  solver.findLostPath(text.replace(/\d+(?=\n)/, String(time)), [], NOWHERE).path;

function shortestPathOf(solver: Module, test: TestCase): readonly Position[] {
  const cells = puzzleOf(test).rows.join("").length;
  for (let time = 1; time < cells; time++) {
    const path = pathOf(solver, test, time);
    if (path.length > 0) return path;
  }
  return [];
}

export function explainShortestPath({ solver, executable, test }: Evidence): Explanation | undefined {
  const cases = [test, ...Array.from({ length: ROUNDS }, (_, round) => easyTests(solver, round + 1)).flat()];
  const answers = new TextDecoder().decode(runSync(executable, inputOf(cases)).output).split("\n");
  let rules = RULES;
  for (const [index, each] of cases.entries()) {
    const [moves, { time }] = [shortestPathOf(solver, each).length - 1, puzzleOf(each)];
    rules = rules.filter((rule) => answers[index] === (moves > 0 && rule(moves, time) ? "YES" : "NO"));
    if (rules.length === 0) return undefined;
  }
  const path = test.yes && { path: pathOf(solver, test, puzzleOf(test).time) };
  const shortest = shortestPathOf(solver, test);
  return { finding: { code: "shortest_path", kind: "shortest_path", compared: cases.length, shortest, ...path } };
}
