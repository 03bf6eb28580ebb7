// The worker's jobs, on the real WebAssembly module.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Cases } from "../../../web/src/model/cases.ts";
import { examples } from "../../../web/src/model/examples.ts";
import { caseText, cellsAlong, judgeInputOf } from "../../../web/src/model/puzzle.ts";
import { analyse } from "../../../web/src/worker/jobs/analysis.ts";
import { compareOutput, decodeFile, judge, readPasted } from "../../../web/src/worker/jobs/judge.ts";
import { randomPuzzle } from "../../../web/src/worker/jobs/random.ts";
import { puzzleOf, scattered } from "../boards.ts";
import { loadEngine } from "../engine.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const engine = await loadEngine();

const updatesFor = (puzzle, otherTimesSeconds = 20) => [
  ...analyse(engine, { puzzle, askedTimeSeconds: 20, otherTimesSeconds }),
];
const findings = (puzzle, otherTimesSeconds) => Object.assign({}, ...updatesFor(puzzle, otherTimesSeconds));
const listed = (batches) => {
  const cases = [...batches].reduce((all, batch) => all.add(batch), new Cases());
  return Array.from({ length: cases.count }, (_, index) => cases.at(index));
};
const casesOf = (input) => listed(judge(engine, input));

test.each([
  ["welcome", "YES", ""],
  ["sampleOne", "NO", "too_soon"],
  ["sampleTwo", "YES", ""],
  ["parity", "NO", "parity"],
  ["everyCell", "YES", ""],
  ["gaps", "NO", "exhausted"],
  ["rooms", "YES", ""],
])("the example %s is %s %s", (name, verdict, reason) => {
  const { board, time } = examples[name];
  const { answer } = findings(examples[name], 0);
  expect(answer).toMatchObject({ verdict, reason });
  if (verdict === "YES") expect(cellsAlong(board, answer.moves).indexOf(board.door)).toBe(time);
});

test("the asked T is answered before any counting, and then every T and count is found", () => {
  const updates = updatesFor(puzzleOf("S../.../..D", 6));
  const first = (key) => updates.findIndex((update) => key in update);
  expect(updates[first("counts") - 1].phase).toBe("otherTimes");
  expect(updates.findIndex(({ answer }) => answer?.verdict === "YES")).toBeLessThan(first("counts"));
  const { times, counts } = Object.assign({}, ...updates);
  expect(times).toEqual({ yes: [{ first: 4, last: 8 }], unknown: [], failedCheck: false });
  expect(counts.byLength).toEqual([
    { length: 4, paths: "6" },
    { length: 6, paths: "4" },
    { length: 8, paths: "2" },
  ]);
});

test("what is known of a board outlasts a change of T, but not of the board", () => {
  const board = scattered(6, 6, 0);
  expect(findings({ board, time: 10 }).times.unknown).toEqual([]);
  expect(findings({ board, time: 11 }, 0).times).toEqual({
    yes: [{ first: 10, last: 34 }],
    unknown: [],
    failedCheck: false,
  });
  expect(findings(puzzleOf("SXD", 2), 0).times).toEqual({ yes: [], unknown: [], failedCheck: false });
});

test("a random puzzle has a path", () => {
  const sizes = [
    [1, 2],
    [2, 1],
    [1, 9],
    [2, 2],
    [5, 6],
    [8, 8],
  ];
  const puzzles = sizes.flatMap(([rows, cols]) =>
    [1, 2, 3, 4].flatMap((seed) => [...randomPuzzle(engine, { rows, cols, seed })]),
  );
  expect(casesOf(judgeInputOf(...puzzles)).map(({ verdict }) => verdict)).toEqual(puzzles.map(() => "YES"));
  expect(new Set(puzzles.slice(-4).map(caseText)).size).toBe(4);
});

test("the judge gives the known output of 20,000 cases", () => {
  const [input, output] = ["in", "out"].map((end) => gunzipSync(read(`../../data/judge-mixed.${end}.gz`)).toString());
  expect(casesOf(input).map(({ verdict }) => verdict)).toEqual(output.trim().split("\n"));
});

test("a bad case keeps its place and names its line", () => {
  expect(casesOf("1 2 1\nSD\n2 3 2\nS.D\n..\n1 3 3\nS.D\n")).toMatchObject([
    { line: 1, puzzle: puzzleOf("SD", 1), verdict: "YES", withinLimits: false },
    { line: 3, error: { fault: "short_row", line: 5, found: 2, expected: 3 } },
    { line: 6, verdict: "NO" },
  ]);
});

test.each(Object.entries(JSON.parse(read("../../data/paste/expected.json"))))("the file %s", (name, { output }) => {
  const [text] = decodeFile(engine, read(`../../data/paste/${name}`));
  expect(
    casesOf(text)
      .map(({ verdict }) => verdict)
      .join(" "),
  ).toBe(output);
});

test.each([
  ["S.X\r\n..D", { puzzle: puzzleOf("S.X/..D", 9) }],
  ["My maze:\n```\ns . #\n. . d\n```", { puzzle: puzzleOf("S.X/..D", 9) }],
  ["S.X/..D", { puzzle: puzzleOf("S.X/..D", 9) }],
  ["2 3 3\nS.X\n..D", { puzzle: puzzleOf("S.X/..D", 3) }],
  ["\nS.X\n...\n.D", { error: { fault: "short_row", line: 4 } }],
  ["S.X\n...", { error: { fault: "no_door", line: 1 } }],
])("%j pasted onto the board", (text, meant) => {
  expect(listed(readPasted(engine, { text, time: 9 }))).toMatchObject([meant]);
});

test("cases keep their places, their output and their verdicts across batches", () => {
  const batches = ["1 2 1\nSD\n1 2 1\nS?\n", "0 0 0\n", "1 3 1\nS.D\n1 2 1\nSS\n2 1 1\nD\nS\n"].flatMap((input) => [
    ...judge(engine, input),
  ]);
  const cases = batches.reduce((all, each) => all.add(each), new Cases());
  expect(cases.output()).toBe("YES\nERROR\nNO\nERROR\nYES\n");
  expect(cases.indexesOf("ERROR")).toEqual([1, 3]);
  expect(cases.input(1, 4)).toBe("1 3 1\nS.D\n2 1 1\nD\nS\n0 0 0\n");
  const [comparison] = compareOutput(engine, {
    input: "",
    verdicts: cases.verdictCodes(),
    output: "YES\nNO\nYES\nNO\nYES\n",
  });
  expect(comparison).toMatchObject({ conclusion: "wrong_answers", differing: [2], firstWrongCase: 2, unchecked: 2 });
});
