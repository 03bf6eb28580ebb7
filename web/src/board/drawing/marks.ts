// Small things drawn on cells, to point at them or to say something of them.

import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
import { centreOf, circle, type Point, type Scene, type Shape } from "./shapes.ts";

/** In pixels. */
const SMALLEST_TYPE = 9;

export const isDark = (board: Board, cell: number): boolean => (rowOf(board, cell) + colOf(board, cell)) % 2 === 1;

export function cellsInView({ board, area }: Scene): number[] {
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

/** A line over a wider one in the floor's colour, so that it shows on a cell of any shade. */
export const cased = ({ palette, scale }: Scene, d: string, stroke: string, width: number): Shape[] => [
  { kind: "path", d, stroke: palette.floor, width: width + 2.5 / scale },
  { kind: "path", d, stroke, width },
];

export function rings(scene: Scene, cells: readonly number[], stroke: string, radius = 0.43): Shape[] {
  const d = cells.map((cell) => circle(centreOf(scene.board, cell), radius)).join("");
  return cased(scene, d, stroke, Math.max(0.06, 1 / scene.scale));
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
