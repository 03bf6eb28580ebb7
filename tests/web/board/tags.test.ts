import { expect, test } from "vitest";
import { palettes } from "../../../web/src/board/drawing/palette.ts";
import { centreOf } from "../../../web/src/board/drawing/shapes.ts";
import { beside, tags } from "../../../web/src/board/drawing/tags.ts";
import { cellsOf } from "../../../web/src/model/puzzle.ts";
import { countsOfRooms, segmentTags } from "../../../web/src/views/proof/segments.ts";
import { puzzleOf, scattered } from "../boards.ts";
import { loadEngine } from "../engine.ts";

const engine = await loadEngine();
const segmentsOf = (board) => engine.proofOf(board.rows, board.cols, cellsOf(board)).segments;
/** As on a phone 375 pixels wide. */
const sceneOf = (board) => ({ board, palette: palettes.light, scale: 327 / board.cols });

/** The left, top, right and bottom of each tag's pill. */
const pillsOf = (shapes) =>
  shapes.flatMap((shape, index) => {
    if (shape.kind !== "text") return [];
    const [left, top] = shapes[index - 1].d.match(/[\d.e-]+/g).map(Number);
    const start = left - (shape.y - top);
    return [[start, top, 2 * shape.x - start, 2 * shape.y - top]];
  });
const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const markerOn = (board, cell) => {
  const { x, y } = centreOf(board, cell);
  return [x - 0.3, y - 0.3, x + 0.3, y + 0.3];
};

test("the bounds of the rooms cover neither the dog nor the door", () => {
  const { board } = puzzleOf("......../SX...X../...X.X../.X...X.X/.X...X../....X..D/....XX..", 41);
  const pills = pillsOf(segmentTags(segmentsOf(board))(sceneOf(board)));
  expect(pills).toHaveLength(5);
  for (const cell of [board.start, board.door])
    expect(pills.filter((it) => meet(it, markerOn(board, cell)))).toEqual([]);
});

test("a second tag keeps clear of the door's countdown, wherever the two are", () => {
  const scene = sceneOf(scattered(6, 6, 0));
  for (let door = 0; door < 36; door++) {
    for (let cell = 0; cell < 36; cell++) {
      const wanted = [
        { text: "in 12 s", spots: beside(scene, door) },
        { text: "Back to here", spots: beside(scene, cell) },
      ];
      if (cell !== door) expect(meet(...pillsOf(tags(scene, wanted, [door]))), `${door}, ${cell}`).toBe(false);
    }
  }
});

test("a room's bound takes only cells that it has, and all of one colour", () => {
  const boards = Array.from({ length: 200 }, (_, seed) => scattered(7, 8, 0.22, seed + 1));
  const rooms = boards.flatMap((board) => countsOfRooms(board, segmentsOf(board)));
  expect(rooms.length).toBeGreaterThan(100);
  for (const { has, takes } of rooms) expect(Math.min(has[0] - takes[0], has[1] - takes[1])).toBe(0);
});
