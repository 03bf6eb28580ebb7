// The segments between the cells that every path passes, each with the most moves that it allows.

import type { Segment } from "#engine";
import { isDark, labels, polyline } from "../../board/drawing/marks.ts";
import { centreOf, type Layer, type Point, type Scene, type Shape } from "../../board/drawing/shapes.ts";
import { type Tag, tags } from "../../board/drawing/tags.ts";
import { number } from "../../lib/numbers.ts";
import { type Board, colOf } from "../../model/puzzle.ts";

/** In cells smaller than this many pixels, the tags of small segments would hide the board. */
const TAG_SCALE = 20;
/** Below that scale, only a segment with this share of the board has a tag. */
const LARGE_SEGMENT = 0.05;
/** More would find room for a tag further from its segment's middle, and slow a board with many segments. */
const MOST_SPOTS = 8;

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

/** A segment's cells between its ends. */
const interiorOf = (board: Board, segments: readonly Segment[], index: number): number[] => {
  const ends = [segments[index]?.entry, segments[index + 1]?.entry ?? board.door];
  return (segments[index]?.cells ?? []).filter((cell) => !ends.includes(cell));
};

/** The counts behind a room's bound, each as light and dark. */
export interface RoomCount {
  readonly ceiling: number;
  /** The cells between its ends. */
  readonly has: readonly [number, number];
  /** Those that a path of `ceiling` moves takes. */
  readonly takes: readonly [number, number];
}

export function countsOfRooms(board: Board, segments: readonly Segment[]): RoomCount[] {
  return segments.flatMap(({ corridor, ceiling, entry }, index): RoomCount[] => {
    if (corridor) return [];
    const cells = interiorOf(board, segments, index);
    const dark = cells.filter((cell) => isDark(board, cell)).length;
    // The first cell after the entry has the other colour, which so gets the odd one out.
    const darkTaken = isDark(board, entry) ? (ceiling - 1) >> 1 : ceiling >> 1;
    return [{ ceiling, has: [cells.length - dark, dark], takes: [ceiling - 1 - darkTaken, darkTaken] }];
  });
}

/** Numbers the light cells and the dark cells of each room, each from 1, so that the counts can be checked. */
export function roomCounts(board: Board, segments: readonly Segment[]): Layer {
  const counts = new Map<number, string>();
  for (const [index, { corridor }] of segments.entries()) {
    const cells = corridor ? [] : interiorOf(board, segments, index).sort((a, b) => a - b);
    for (const dark of [false, true]) {
      const alike = cells.filter((cell) => isDark(board, cell) === dark);
      for (const [place, cell] of alike.entries()) counts.set(cell, String(place + 1));
    }
  }
  return (scene) => labels(scene, 0.28, (cell) => counts.get(cell));
}

export function segmentTags(segments: readonly Segment[]): Layer {
  const spots = new Map<Segment, Point[]>();
  return (scene) => {
    const { board, scale } = scene;
    const wanted = segments.flatMap((segment, index): Tag[] => {
      const { cells, corridor, ceiling } = segment;
      if (scale < TAG_SCALE && cells.length < LARGE_SEGMENT * board.walls.length) return [];
      if (!spots.has(segment)) spots.set(segment, spotsIn(board, segment));
      const text = corridor ? number(ceiling) : `≤ ${number(ceiling)}`;
      return [{ text, fill: colourOf(scene, index), spots: spots.get(segment) ?? [], type: 0.2 }];
    });
    return tags(scene, wanted, [board.start, board.door]);
  };
}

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

/** On the lines between a segment's cells, where a tag hides no number; the nearest to its middle first. */
function spotsIn(board: Board, { cells, corridor }: Segment): Point[] {
  const inside = new Set(cells);
  const points = cells.map((cell) => centreOf(board, cell));
  const between = corridor
    ? points.slice(1).map((point, index) => mean([point, points[index] ?? point]))
    : points.filter((_, index) => inside.has((cells[index] ?? 0) + board.cols)).map(({ x, y }) => ({ x, y: y + 0.5 }));
  const centre = mean(points);
  const away = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  const nearest = between.sort((a, b) => away(a) - away(b)).slice(0, MOST_SPOTS);
  // A corridor of one move from S, or to D, has no free spot on its line.
  return [...nearest, ...[-0.7, 0.7].flatMap((down) => nearest.map(({ x, y }) => ({ x, y: y + down })))];
}
