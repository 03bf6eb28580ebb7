// Small things drawn on cells, to point at them or to say something of them.

import { clamp } from "../../lib/numbers.ts";
import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
import { centreOf, circle, type Point, roundedRectangle, type Scene, type Shape } from "./shapes.ts";

// Sizes in pixels.
const SMALLEST_TYPE = 9;
const TAG_TYPE = 12;
const SMALLEST_CROSS = 10;

export const isDark = (board: Board, cell: number): boolean => (rowOf(board, cell) + colOf(board, cell)) % 2 === 1;

function cellsInView({ board, area }: Scene): number[] {
  const cells: number[] = [];
  for (let row = area.top; row < area.bottom; row++) {
    for (let col = area.left; col < area.right; col++) cells.push(row * board.cols + col);
  }
  return cells;
}

/** A word or a number on each cell that has one, if there is room; at `offset` from its middle. */
export function labels(
  scene: Scene,
  size: number,
  labelOf: (cell: number) => string | undefined,
  offset: Point = { x: 0, y: 0 },
): Shape[] {
  if (size * scene.scale < SMALLEST_TYPE) return [];
  return cellsInView(scene).flatMap((cell): Shape[] => {
    const text = labelOf(cell);
    const { x, y } = centreOf(scene.board, cell);
    return text ? [{ kind: "text", text, x: x + offset.x, y: y + offset.y, size, fill: scene.palette.ink }] : [];
  });
}

export function crosses(scene: Scene, chosen: (cell: number) => boolean): Shape[] {
  if (scene.scale < SMALLEST_CROSS) return [];
  const cross = ({ x, y }: Point): string => `M${x - 0.14} ${y - 0.14}l.28 .28m0-.28l-.28 .28`;
  const d = cellsInView(scene)
    .filter(chosen)
    .map((cell) => cross(centreOf(scene.board, cell)));
  return [{ kind: "path", d: d.join(""), stroke: scene.palette.muted, width: Math.max(0.04, 1 / scene.scale) }];
}

export function rings({ board, scale }: Scene, cells: readonly number[], stroke: string, radius = 0.43): Shape[] {
  const d = cells.map((cell) => circle(centreOf(board, cell), radius)).join("");
  return [{ kind: "path", d, stroke, width: Math.max(0.06, 1 / scale) }];
}

/** A line through these cells, moved `shift` down and right so that two can share a cell. */
export function polyline(
  { board, scale }: Scene,
  cells: readonly number[],
  stroke: string,
  width: number,
  shift = 0,
): Shape {
  const points = cells.map((cell) => centreOf(board, cell)).map(({ x, y }) => `${x + shift} ${y + shift}`);
  return { kind: "path", d: `M${points.join("L")}`, stroke, width: Math.max(width, 1.2 / scale) };
}

/** A few words on a pill, readable at any scale and kept on the board. */
export function tag({ board, palette, scale }: Scene, text: string, at: Point, fill: string, type = 0.17): Shape[] {
  const size = Math.max(type, TAG_TYPE / scale);
  const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.63), 0.9);
  const [width, height] = [Math.max(ems, 1.6) * size, 1.6 * size];
  const inside = (centre: number, extent: number, limit: number): number =>
    extent > limit ? limit / 2 : clamp(centre, extent / 2, limit - extent / 2);
  const [x, y] = [inside(at.x, width, board.cols), inside(at.y, height, board.rows)];
  const d = roundedRectangle(x - width / 2, y - height / 2, width, height, height / 2);
  return [
    { kind: "path", d, fill, stroke: palette.floor, width: 1.5 / scale },
    { kind: "text", text, x, y, size, fill: palette.onMarker },
  ];
}

/** A tag just above a cell, or just below one at the top of the board, clear of the dog or the door on it. */
export function tagBeside(scene: Scene, text: string, cell: number, fill: string): Shape[] {
  const { x, y } = centreOf(scene.board, cell);
  const away = Math.max(0.52, 20 / scene.scale);
  return tag(scene, text, { x, y: y < away ? y + away : y - away }, fill);
}
