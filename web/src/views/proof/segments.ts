// The segments between the cells that every path passes, each with the most moves that it allows.

import type { Segment } from "#engine";
import { polyline, tag } from "../../board/drawing/marks.ts";
import { centreOf, type Layer, type Point, type Scene, type Shape } from "../../board/drawing/shapes.ts";
import { number } from "../../lib/numbers.ts";
import { type Board, colOf } from "../../model/puzzle.ts";

/** In cells smaller than this many pixels, the tags of small segments would hide the board. */
const TAG_SCALE = 20;
const LARGE_SEGMENT = 0.05;

const colourOf = ({ palette }: Scene, index: number): string => (index % 2 === 0 ? palette.start : palette.guide);

export const segmentOutlines =
  (segments: readonly Segment[]): Layer =>
  (scene) => [
    ...segments.map(({ cells, corridor }, index): Shape => {
      const stroke = colourOf(scene, index);
      if (corridor) return polyline(scene, cells, stroke, 0.07);
      return { kind: "path", d: outline(scene.board, cells), stroke, width: Math.max(0.06, 1.2 / scene.scale) };
    }),
    ...segments.slice(1).map(({ entry }) => diamond(scene, entry)),
  ];

export const segmentTags =
  (segments: readonly Segment[]): Layer =>
  (scene) =>
    segments.flatMap(({ cells, corridor, ceiling }, index) => {
      if (scene.scale < TAG_SCALE && cells.length < LARGE_SEGMENT * scene.board.walls.length) return [];
      const at = corridor ? halfway(scene.board, cells) : middle(scene.board, cells);
      return tag(scene, corridor ? number(ceiling) : `≤ ${number(ceiling)}`, at, colourOf(scene, index), 0.22);
    });

function outline(board: Board, cells: readonly number[]): string {
  const inside = new Set(cells);
  const sides = (cell: number): string => {
    const centre = centreOf(board, cell);
    const [x, y, col] = [centre.x - 0.5, centre.y - 0.5, colOf(board, cell)];
    return (
      (inside.has(cell - board.cols) ? "" : `M${x} ${y}h1`) +
      (inside.has(cell + board.cols) ? "" : `M${x} ${y + 1}h1`) +
      (col > 0 && inside.has(cell - 1) ? "" : `M${x} ${y}v1`) +
      (col + 1 < board.cols && inside.has(cell + 1) ? "" : `M${x + 1} ${y}v1`)
    );
  };
  return cells.map(sides).join("");
}

function diamond({ board, palette }: Scene, cell: number): Shape {
  const { x, y } = centreOf(board, cell);
  return { kind: "path", d: `M${x} ${y - 0.22}l.22 .22l-.22 .22l-.22-.22z`, fill: palette.ink };
}

function mean(points: readonly Point[]): Point {
  const sum = (axis: keyof Point): number => points.reduce((total, point) => total + point[axis], 0);
  return { x: sum("x") / points.length, y: sum("y") / points.length };
}

/** The middle of a corridor's middle move. */
function halfway(board: Board, cells: readonly number[]): Point {
  const first = Math.floor((cells.length - 1) / 2);
  return mean(cells.slice(first, first + 2).map((cell) => centreOf(board, cell)));
}

/** A room's centre of mass, or if that is not well inside the room, the cell nearest to it. */
function middle(board: Board, cells: readonly number[]): Point {
  const points = cells.map((cell) => centreOf(board, cell));
  const centre = mean(points);
  const away = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  const nearest = points.reduce((best, point) => (away(point) < away(best) ? point : best));
  return away(nearest) < 0.75 ? centre : nearest;
}
