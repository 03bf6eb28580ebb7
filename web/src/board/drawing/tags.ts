// A few words on a pill, readable at any scale, and placed where they hide nothing that matters.

import { clamp } from "../../lib/numbers.ts";
import { centreOf, type Point, roundedRectangle, type Scene, type Shape } from "./shapes.ts";

/** The least size of the type, in pixels. */
const SMALLEST_TYPE = 12;
/** The share of a cell's side that the dog or the door takes. */
const MARKER = 0.72;

export interface Tag {
  readonly text: string;
  readonly fill: string;
  /** Where its middle may go, best first. */
  readonly spots: readonly Point[];
  /** The size of its type, in cells. */
  readonly type?: number;
}

/** A rectangle, by its middle. */
interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Puts each tag in turn on the first of its spots that covers the least of the earlier tags and the `clear` cells. */
export function tags({ board, palette, scale }: Scene, wanted: readonly Tag[], clear: readonly number[] = []): Shape[] {
  const taken: Box[] = clear.map((cell) => ({ ...centreOf(board, cell), width: MARKER, height: MARKER }));
  const covered = (box: Box): number => taken.reduce((sum, other) => sum + overlap(box, other), 0);
  const inside = (centre: number, extent: number, limit: number): number =>
    extent > limit ? limit / 2 : clamp(centre, extent / 2, limit - extent / 2);

  return wanted.flatMap(({ text, fill, spots, type = 0.17 }): Shape[] => {
    const size = Math.max(type, SMALLEST_TYPE / scale);
    const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.63), 0.9);
    const [width, height] = [Math.max(ems, 1.6) * size, 1.6 * size];
    const box = spots
      .map(({ x, y }) => ({ x: inside(x, width, board.cols), y: inside(y, height, board.rows), width, height }))
      .reduce((best, each) => (covered(each) < covered(best) ? each : best));
    taken.push(box);
    const d = roundedRectangle(box.x - width / 2, box.y - height / 2, width, height, height / 2);
    return [
      { kind: "path", d, fill, stroke: palette.floor, width: 1.5 / scale },
      { kind: "text", text, x: box.x, y: box.y, size, fill: palette.onMarker },
    ];
  });
}

/** Spots around a cell: above it, below it, and then further to its sides. */
export function beside({ board, scale }: Scene, cell: number): Point[] {
  const { x, y } = centreOf(board, cell);
  const away = MARKER / 2 + Math.max(0.15, 11 / scale);
  return [0, 1, -1].flatMap((side) => [-away, away].map((down) => ({ x: x + side * 1.5 * away, y: y + down })));
}

/** One tag next to a cell, clear of the dog or the door on it. */
export const tagBeside = (scene: Scene, text: string, cell: number, fill: string): Shape[] =>
  tags(scene, [{ text, fill, spots: beside(scene, cell) }], [cell]);
