// The program that Watch shows, compiled as the judge would, against the replay and the solver.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { judgeInputOf } from "../../web/src/model/puzzle.ts";
import { LESSONS } from "../../web/src/modes/watch/course.ts";
import { programOf, runningLine } from "../../web/src/modes/watch/program.ts";
import { firstRules, rulesIn } from "../../web/src/modes/watch/rule-sets.ts";
import { RULE_NAMES } from "../../web/src/modes/watch/rules/table.ts";
import { seekSearch, totalSearch } from "../../web/src/worker/jobs/replay.ts";
import { scattered } from "../web/boards.ts";
import { loadEngine } from "../web/engine.ts";
import { commands, run, scratchFolder } from "./run.ts";

const engine = await loadEngine();
const binary = join(scratchFolder(), "listings");
const SETS = Array.from({ length: firstRules(RULE_NAMES.length) + 1 }, (_, set) => set);
const programFor = (set) => programOf(rulesIn(set), LESSONS[0].puzzle.board, "en");
const NO_RELEASE = SETS.length;

/** One binary holds every program, each in a namespace, and each prints its calls of dfs after its answer. */
beforeAll(() => {
  const sources = [...SETS.map((set) => programFor(set).source), programFor(0).source.replace(/.*\/\/ release/, "")];
  const counted = (source, index) =>
    `namespace set${index} {\n${source.replace(/bool dfs\(.*\{/, "$& ++calls;").replace(/puts\(.*;/, '$& printf("%ld\\n", calls); calls = 0;')}\n}`;
  const headers = sources[0].match(/#include.*/g).join("\n");
  const table = `int (*mains[])() = {${sources.map((_, index) => `set${index}::main`)}};`;
  const main = "int main(int, char** words) { return mains[atoi(words[1])](); }";
  writeFileSync(`${binary}.cpp`, [headers, "long calls;", ...sources.map(counted), table, main].join("\n"));
  const flags = ["-std=c++98", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Wno-unused-result"];
  const compiled = run(process.env.CXX ?? "c++", [...flags, "-o", binary, `${binary}.cpp`]);
  expect(compiled).toMatchObject({ status: 0, stderr: "" });
});

const outputOf = (set, puzzles) => run(binary, [String(set)], judgeInputOf(...puzzles)).stdout;

function expectAgreement(set, puzzles) {
  const verdicts = run(commands.native, [], judgeInputOf(...puzzles)).stdout.split("\n");
  const nodes = puzzles.map((puzzle) => [...totalSearch(engine, { puzzle, rules: rulesIn(set) })].at(-1).nodes);
  expect(outputOf(set, puzzles), `rules ${rulesIn(set)}`).toBe(
    nodes.map((count, index) => `${verdicts[index]}\n${count}\n`).join(""),
  );
}

test.each(LESSONS)("in the lesson on $id, it gives the verdicts and the node counts of the replay", (lesson) => {
  const puzzles = [lesson.puzzle, { ...lesson.puzzle, time: lesson.otherTime }];
  for (const set of [lesson.before, lesson.after]) expectAgreement(set, puzzles);
});

test("so it does under every set of rules, on random boards", () => {
  const boards = Array.from({ length: 12 }, (_, seed) => scattered(3 + (seed % 3), 5, 0.15, seed + 1));
  const puzzles = boards.flatMap((board) => Array.from({ length: 23 }, (_, time) => ({ board, time })));
  for (const set of SETS) expectAgreement(set, puzzles);
});

test("without its release line, it gets the lesson on backtracking wrong", () => {
  expect([0, NO_RELEASE].map((set) => outputOf(set, [LESSONS[0].puzzle]).split("\n")[0])).toEqual(["YES", "NO"]);
});

test("every step of every set of rules has a line to light", () => {
  const puzzle = LESSONS.find(({ id }) => id === "reach").puzzle;
  for (const set of SETS) {
    const { lines } = programFor(set);
    for (let step = 0; step < 100; step++) {
      const frame = [...seekSearch(engine, { puzzle, rules: rulesIn(set), step })].at(-1);
      expect([...lines.keys()]).toContain(runningLine(frame));
    }
  }
});
