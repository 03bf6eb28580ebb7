import { describe, expect, test } from "vitest";
import { clear, lineBetween, paint, place, resize } from "../../../web/src/model/edits.ts";
import { PuzzleHistory } from "../../../web/src/model/history.ts";
import { boardFromRows, judgeInputOf } from "../../../web/src/model/puzzle.ts";
import { puzzleOf, rowsOf, scattered } from "../boards.ts";
import { makePage } from "../pages.ts";

const board = boardFromRows("S.X/.XD");

test.each([
  ["painting spares the markers", () => paint(board, [0, 1, 5], true), "SXX/.XD"],
  ["erasing", () => paint(board, [2], false), "S../.XD"],
  ["a marker replaces a wall", () => place(board, "start", 4), "..X/.SD"],
  ["markers change places", () => place(board, "door", 0), "D.X/.XS"],
  ["clearing", () => clear(board), "S../..D"],
  ["growing", () => resize(board, 3, 4), "S.X./.XD./...."],
  ["cropping brings the door in", () => resize(board, 2, 2), "S./.D"],
  ["cropping keeps the markers apart", () => resize(boardFromRows("..S/..D"), 1, 2), "DS"],
  ["cropping both markers into the first cell", () => resize(boardFromRows("S./D."), 1, 2), "SD"],
])("%s", (_, edit, expected) => {
  expect(edit()).toEqual(boardFromRows(expected));
  expect(rowsOf(board)).toBe("S.X/.XD");
});

test("a line joins any two cells with no gap", () => {
  const open = scattered(5, 7, 0);
  const apart = (a, b) => Math.abs(Math.floor(a / 7) - Math.floor(b / 7)) + Math.abs((a % 7) - (b % 7));
  for (let from = 0; from < 35; from++) {
    for (let to = 0; to < 35; to++) {
      const cells = [from, ...lineBetween(open, from, to)];
      expect(cells.at(-1)).toBe(to);
      expect(cells.slice(1).map((cell, index) => apart(cell, cells[index]))).toEqual(Array(apart(from, to)).fill(1));
    }
  }
});

test("judge input ends with 0 0 0", () => {
  expect(judgeInputOf({ board, time: 3 }, puzzleOf("SD", 1))).toBe("2 3 3\nS.X\n.XD\n1 2 1\nSD\n0 0 0\n");
});

describe("history", () => {
  const fresh = async () => {
    const { documents } = await makePage();
    documents.slots.maze.open({ board, time: 1 }, "given");
    return new PuzzleHistory(documents.slots.maze);
  };
  const drag = Symbol("drag");

  test("undoes a group at once, and redoes it", async () => {
    const history = await fresh();
    history.edit({ time: 2 });
    history.edit({ time: 3 }, drag);
    history.edit({ time: 4 }, drag);
    expect(history.before(drag).time).toBe(2);
    history.undo();
    expect(history.puzzle.value.time).toBe(2);
    history.redo();
    expect(history.puzzle.value.time).toBe(4);
  });

  test("an edit after an undo starts a new group and ends redo", async () => {
    const history = await fresh();
    history.edit({ time: 2 }, drag);
    history.undo();
    history.edit({ time: 5 }, drag);
    expect(history.canRedo.value).toBe(false);
    history.undo();
    expect(history.puzzle.value.time).toBe(1);
  });

  test("a drag that ends where it began is no step, and leaves redo as it was", async () => {
    const history = await fresh();
    history.edit({ time: 9 });
    history.undo();
    history.edit({ time: 2 }, drag);
    history.edit({ time: 1 }, drag);
    expect([history.canUndo.value, history.canRedo.value]).toEqual([false, true]);
    history.edit({ time: 3 }, drag);
    history.undo();
    expect([history.time.value, history.canUndo.value]).toEqual([1, false]);
  });

  test("an equal board is no edit", async () => {
    const history = await fresh();
    history.edit({ board: boardFromRows("S.X/.XD") });
    expect(history.canUndo.value).toBe(false);
    expect(history.puzzle.value.board).toBe(board);
  });

  test("keeps the last 300 edits", async () => {
    const history = await fresh();
    for (let time = 2; time <= 1000; time++) history.edit({ time });
    while (history.canUndo.value) history.undo();
    expect(history.puzzle.value.time).toBe(700);
  });
});
