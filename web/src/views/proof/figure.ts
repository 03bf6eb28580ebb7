// Each kind of NO as a figure on the board.

import type { Proof } from "#engine";
import { isDark, labels, polyline, rings } from "../../board/drawing/marks.ts";
import { route } from "../../board/drawing/route.ts";
import { shaded } from "../../board/drawing/shades.ts";
import { centreOf, type Layer } from "../../board/drawing/shapes.ts";
import { beside, tagBeside, tags } from "../../board/drawing/tags.ts";
import type { Meaning } from "../../board/Key.tsx";
import type { Language } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import { type Board, cellsAlong } from "../../model/puzzle.ts";
import { type Messages, messages } from "./messages.ts";
import { type Argument, argumentOf, type Refutation } from "./refutation.ts";
import { roomCounts, segmentOutlines, segmentTags } from "./segments.ts";

export interface Figure {
  /** Under the dog and the door. */
  readonly under: readonly Layer[];
  readonly over?: readonly Layer[];
  /** Whether the argument is about the chessboard's colours, which then lie under the rest. */
  readonly chequered?: boolean;
  /** What its own colours mean. */
  readonly meanings?: readonly Meaning[];
  /** Explains the marks that the sentence does not name. */
  readonly legend?: string;
  /** What the figure shows on a cell, for a screen reader. */
  readonly note: (cell: number) => string | undefined;
}

export const figureOf = (refutation: Refutation, language: Language): Figure =>
  figures[argumentOf(refutation.answer)](refutation, messages[language]);

const figures: Record<Argument, (refutation: Refutation, text: Messages) => Figure> = {
  unreachable: ({ proof }, text) => {
    const reached = (cell: number): boolean => proof.useless[cell] === 1;
    const counts = counted(proof.useless, () => 0);
    return {
      under: [shaded("reached", reached), counts.under],
      meanings: ["reached"],
      over: [counts.over],
      note: (cell) => (reached(cell) ? text.reached : undefined),
    };
  },
  parity: ({ puzzle: { board } }, text) => parity(board, text),
  too_soon: ({ proof: { shortest } }, text) => {
    const steps = new Map(shortest.map((cell, step) => [cell, step]));
    const arrival = number(shortest.length - 1);
    return {
      under: [route(shortest)],
      over: [(scene) => tagBeside(scene, `≥ ${arrival}`, scene.board.door, scene.palette.alarm)],
      note: (cell) => (steps.get(cell) ? text.shortestStep(steps.get(cell) ?? 0) : undefined),
    };
  },
  cells: ({ proof }, text) => {
    const { under, over } = counted(proof.usable, () => 0);
    return trimmed(proof, text, [under], [over]);
  },
  colours: ({ puzzle: { board }, proof }, text) => {
    const { under, over } = counted(proof.usable, (cell) => Number(isDark(board, cell)));
    return { ...trimmed(proof, text, [under], [over]), chequered: true };
  },
  parts: ({ puzzle: { board }, proof }, text) => {
    const counts = roomCounts(board, proof.segments);
    const figure = trimmed(proof, text, [segmentOutlines(proof.segments), counts], [segmentTags(proof.segments)]);
    const joints = new Set(proof.segments.slice(1).map(({ entry }) => entry));
    return { ...figure, chequered: true, note: (cell) => (joints.has(cell) ? text.joint : figure.note(cell)) };
  },
  links: longestPath,
  exhausted: nearMisses,
};

/** Each cell says at which seconds the dog can stand on it. */
function parity(board: Board, text: Messages): Figure {
  const isEven = (cell: number): boolean => isDark(board, cell) === isDark(board, board.start);
  const [even, odd, zero, arrival] = [text.even, text.odd, text.secondZero, text.onlyAt(isEven(board.door))];
  const isBare = (cell: number): boolean => !board.walls[cell] && cell !== board.start && cell !== board.door;
  const word = (cell: number): string | undefined => (isBare(cell) ? (isEven(cell) ? even : odd) : undefined);
  return {
    chequered: true,
    under: [(scene) => labels(scene, even.length > 1 ? 0.2 : 0.28, word)],
    over: [
      (scene) => {
        const atStart = { text: zero, fill: scene.palette.start, spots: beside(scene, board.start) };
        const atDoor = { text: arrival, fill: scene.palette.alarm, spots: beside(scene, board.door) };
        return tags(scene, [atDoor, atStart], [board.start, board.door]);
      },
    ],
    note: () => undefined,
  };
}

/** Greys out the cells that no path can use, and rings the bottlenecks that they lie behind. */
function trimmed(proof: Proof, text: Messages, under: readonly Layer[], over: readonly Layer[]): Figure {
  const unusable = (cell: number): boolean => proof.unreachable[cell] === 1 || proof.useless[cell] === 1;
  const bottlenecks = new Set(proof.bottlenecks);
  const waste: Layer = (scene) => [
    ...shaded("outOfReach", (cell) => proof.unreachable[cell] === 1)(scene),
    ...shaded("deadEnd", (cell) => proof.useless[cell] === 1)(scene),
    ...rings(scene, proof.bottlenecks, scene.palette.alarm),
  ];
  return {
    under: [waste, ...under],
    over,
    meanings: [
      ...(proof.unreachable.includes(1) ? ["outOfReach" as const] : []),
      ...(proof.useless.includes(1) ? ["deadEnd" as const] : []),
    ],
    legend: bottlenecks.size > 0 ? text.behindRings : undefined,
    note: (cell) => (unusable(cell) ? text.useless : bottlenecks.has(cell) ? text.bottleneck : undefined),
  };
}

/** Numbers the cells of a mask in reading order, each group from 1, so that they can be counted at a glance. */
function counted(mask: Uint8Array, groupOf: (cell: number) => number): { under: Layer; over: Layer } {
  const totals = [0, 0];
  const counts = Array.from(mask, (included, cell) => {
    if (!included) return undefined;
    const group = groupOf(cell);
    totals[group] = (totals[group] ?? 0) + 1;
    return String(totals[group]);
  });
  const size = Math.min(0.3, 1.1 / String(Math.max(...totals)).length);
  const under: Layer = (scene) => labels(scene, size, (cell) => counts[cell]);
  // The dog and the door hide their own numbers.
  const over: Layer = (scene) =>
    [scene.board.start, scene.board.door].flatMap((cell) => {
      const [count, { x, y }] = [counts[cell], centreOf(scene.board, cell)];
      const spots = [{ x: x + 0.3, y: y - 0.32 }];
      return count && scene.scale >= 30 ? tags(scene, [{ text: count, fill: scene.palette.ink, spots }]) : [];
    });
  return { under, over };
}

/** The bound comes from a linear program, which no picture shows. The longest path known shows how near it is. */
function longestPath({ puzzle: { board }, answer, nearby: [moves] = [] }: Refutation, text: Messages): Figure {
  const cells = moves ? cellsAlong(board, moves) : [];
  const steps = new Map(cells.map((cell, step) => [cell, step]));
  const length = cells.length - 1;
  const arrival: Layer = (scene) => tagBeside(scene, number(length), board.door, scene.palette.door);
  return {
    under: [route(cells)],
    over: moves ? [arrival] : [],
    legend: moves && (length === answer.bound ? text.longestPath(length) : text.longestKnown(length)),
    note: (cell) => (steps.get(cell) ? text.stepOfNear(steps.get(cell) ?? 0, length) : undefined),
  };
}

/** No picture proves that a search found nothing, so the board shows the paths that come nearest to T. */
function nearMisses({ puzzle: { board }, nearby = [] }: Refutation, text: Messages): Figure {
  const paths = nearby.map((moves) => cellsAlong(board, moves));
  const shiftOf = (index: number): number => (index - (paths.length - 1) / 2) * 0.24;
  const colours = ["guide", "start"] as const;
  const lines: Layer = (scene) =>
    paths.map((cells, index) => polyline(scene, cells, scene.palette[colours[index] ?? "ink"], 0.08, shiftOf(index)));
  const spots = paths.map((cells, index) => {
    const other = new Set(paths[1 - index]);
    const own = cells.slice(1, -1).filter((cell) => !other.has(cell));
    const line = own.length > 0 ? own : cells;
    return line.slice(line.length >> 1).map((cell) => centreOf(board, cell));
  });
  const lengths: Layer = (scene) => {
    const wanted = paths.map((cells, index) => ({
      text: `T = ${number(cells.length - 1)}`,
      fill: scene.palette[colours[index] ?? "ink"],
      spots: spots[index] ?? [],
      type: 0.2,
    }));
    return tags(scene, wanted, [board.start, board.door]);
  };
  const note = (cell: number): string =>
    paths
      .filter((cells) => cells.includes(cell))
      .map((cells) => text.stepOfNear(cells.indexOf(cell), cells.length - 1))
      .join(text.and);
  return { under: [lines], over: [lengths], legend: paths.length > 0 ? text.nearMisses : undefined, note };
}
