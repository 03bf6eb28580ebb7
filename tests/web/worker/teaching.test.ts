// The jobs behind the proofs, the replay and the game, on the real WebAssembly module.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import createEngine from "#engine";
import { judgeInputOf } from "../../../web/src/model/puzzle.ts";
import { lessons } from "../../../web/src/modes/watch/lessons.ts";
import { decodeRules, encodeRules, firstRules, PRESETS, RULES } from "../../../web/src/modes/watch/rules.ts";
import { argumentOf } from "../../../web/src/views/proof/refutation.ts";
import { analyse } from "../../../web/src/worker/jobs/analysis.ts";
import { hint, setPuzzle, walk } from "../../../web/src/worker/jobs/play.ts";
import { seek, total } from "../../../web/src/worker/jobs/replay.ts";
import { puzzleOf, scattered } from "../boards.ts";
import { refutations } from "../refutations.ts";

const engine = await createEngine({ wasmBinary: readFileSync("build/wasm/engine/engine.wasm") });

const last = (job) => [...job].at(-1);
const totalOf = (puzzle, rules) => last(total(engine, { puzzle, ruleSets: [rules] })).total;
const findings = (puzzle) => Object.assign({}, ...analyse(engine, { puzzle, solveSeconds: 20, surveySeconds: 20 }));

test("the page gives the reasons of `tempter solve`, even once it knows every other T", () => {
  const puzzles = Object.values(refutations).map(([rows, time]) => puzzleOf(rows, time));
  puzzles.push(puzzleOf("..D..X/...XS./.....X/....X./X.....", 19));
  for (let seed = 1; seed <= 10; seed++) {
    const board = scattered(6, 6, 0.15, seed);
    for (let time = 0; time < 36; time++) puzzles.push({ board, time });
  }
  const command = ["build/wasm/tempter-cli.cjs", "solve", "--json"];
  const lines = execFileSync(process.execPath, command, { input: judgeInputOf(...puzzles), encoding: "utf8" });
  const printed = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const shown = puzzles.map((puzzle) => {
    findings(puzzle);
    return findings(puzzle).answer;
  });
  const gist = ({ verdict, reason = "", ceiling = "" }) => [verdict, reason, ceiling];
  expect(shown.map(gist)).toEqual(printed.map(gist));
  expect(shown.slice(0, 8).map(argumentOf)).toEqual(Object.keys(refutations));
});

test("a NO that only search proves comes with a path on each side", () => {
  const { nearby } = findings(puzzleOf(refutations.exhausted[0], 10));
  expect(nearby.map((moves) => moves.length)).toEqual([6, 12]);
});

test.each([
  ["parity", 90_007, 1],
  ["distance", 2643, 25],
  ["cells", 19_475, 1],
  ["reach", 17_816, 50],
  ["dead_ends", 1117, 25],
  ["colours", 1584, 1],
])("in its lesson, %s takes %i nodes to %i", (rule, before, after) => {
  const index = RULES.indexOf(rule);
  expect(totalOf(lessons[rule], firstRules(index)).nodes).toBe(before);
  const end = last(seek(engine, { puzzle: lessons[rule], rules: firstRules(index + 1), step: Infinity }));
  expect(end.soFar.nodes).toBe(after);
  expect(end.cuts[index]).toBeGreaterThan(0);
});

test("a search past the cap has no verdict, and its replay goes further", () => {
  const puzzle = { board: scattered(7, 7, 0), time: 47 };
  const capped = totalOf(puzzle, 0);
  expect(capped).toMatchObject({ nodes: 10_000_000, capped: true, verdict: "UNKNOWN" });
  const frame = last(seek(engine, { puzzle, rules: 0, step: capped.steps + 1000 }));
  expect(frame.soFar.nodes).toBeGreaterThan(10_000_000);
  expect(frame.visits.reduce((sum, visits) => sum + visits)).toBe(frame.soFar.nodes);
  expect(frame.path.length).toBeLessThanOrEqual(48);
});

test("the rules' letters in a link keep their meaning", () => {
  expect(RULES.map((_, bit) => encodeRules(1 << bit))).toEqual(["p", "m", "f", "r", "d", "c"]);
  expect(RULES).toEqual(["parity", "distance", "cells", "reach", "dead_ends", "colours"]);
  expect([undefined, "0", "pmfrdc", "pz"].map(decodeRules)).toEqual([PRESETS.textbook, 0, 63, 1]);
  for (let rules = 0; rules < 64; rules++) expect(decodeRules(encodeRules(rules))).toBe(rules);
});

test.each([0, 1, 2])("the largest new puzzle of difficulty %i has one path, which the hints follow", (difficulty) => {
  const puzzle = last(setPuzzle(engine, { side: 10, difficulty, seed: 1 }));
  expect(findings(puzzle).counts.byLength).toContainEqual({ length: puzzle.time, paths: "1" });
  let moves = "";
  for (let second = 0; second < puzzle.time; second++) moves += last(hint(engine, { puzzle, moves, seconds: 20 })).move;
  expect(last(walk(engine, { puzzle, moves })).standing).toBe("won");
});
