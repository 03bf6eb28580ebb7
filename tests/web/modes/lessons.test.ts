// What the lessons say, against what the search does.
import { expect, test } from "vitest";
import { cellsAlong } from "../../../web/src/model/puzzle.ts";
import { SHORTEST_MOVES } from "../../../web/src/modes/watch/backtracking.ts";
import { commentOn } from "../../../web/src/modes/watch/commentary.ts";
import { LESSONS } from "../../../web/src/modes/watch/course.ts";
import { rulesIn } from "../../../web/src/modes/watch/rule-sets.ts";
import { seekSearch } from "../../../web/src/worker/jobs/replay.ts";
import { loadEngine } from "../engine.ts";

const engine = await loadEngine();
const lessonOn = (wanted) => LESSONS.find(({ id }) => id === wanted);
const frameAt = (puzzle, set, step) => [...seekSearch(engine, { puzzle, rules: rulesIn(set), step })].at(-1);
const numbersIn = (text) => text.match(/\d+/g).map(Number);

test.each(["cells", "colours"])("the proof of the lesson on %s has the numbers of its caption", (id) => {
  const lesson = lessonOn(id);
  for (const language of ["en", "zh"]) {
    const caption = commentOn(frameAt(lesson.puzzle, lesson.after, 0), lesson.puzzle.time, language).rest;
    expect(numbersIn(lesson[language].proof[1]).slice(-2)).toEqual(numbersIn(caption));
  }
});

test("in the lesson on backtracking, row 2, column 3 is tried at second 5, and is needed at second 3", () => {
  const { puzzle } = lessonOn("backtracking");
  const [cell, paths] = [6, Array.from({ length: 30 }, (_, step) => frameAt(puzzle, 0, step).path)];
  expect(paths.find((path) => path.includes(cell)).indexOf(cell)).toBe(5);
  expect(paths.at(-1).indexOf(cell)).toBe(3);
  expect(cellsAlong(puzzle.board, SHORTEST_MOVES).at(-1)).toBe(puzzle.board.door);
});

test.each([
  ["parity", "saves nothing", 29, 29],
  ["distance", "steers the dog home", 958, 30],
  ["cells", "saves nothing", 23, 23],
  ["reach", "still cuts", 140, 25],
  ["dead_ends", "saves less", 46, 23],
  ["colours", "cuts below the root", 61, 56],
])("at the lesson's other T, the rule on %s %s: %i nodes become %i", (id, _claim, ...nodes) => {
  const { puzzle, otherTime, before, after } = lessonOn(id);
  const ends = [before, after].map((set) => frameAt({ ...puzzle, time: otherTime }, set, Infinity).soFar);
  expect(ends).toMatchObject(nodes.map((count) => ({ verdict: "YES", nodes: count })));
});

test("the Chinese texts call no cell black or white, since the dark cells are blue", () => {
  const sources = import.meta.glob("../../../web/src/{board,views,modes/watch}/**/*.ts", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  expect(Object.keys(sources).filter((path) => /黑|白格/.test(sources[path]))).toEqual([]);
});
