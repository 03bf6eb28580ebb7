import type { Puzzle } from "./puzzle.ts";

const WALL_SHARE = 0.22;

/** A puzzle whose answer is YES: a wandering path comes first, and walls fall around it. */
export function randomPuzzle(rows: number, cols: number, random: () => number = Math.random): Puzzle {
  const size = rows * cols;
  const start = Math.floor(random() * size);
  const path = wander(rows, cols, start, Math.max(2, Math.min(Math.round(size * 0.55), 6 * (rows + cols))), random);
  const chance = (WALL_SHARE * size) / Math.max(1, size - path.length);
  const walls = new Uint8Array(size).map(() => (random() < chance ? 1 : 0));
  for (const cell of path) walls[cell] = 0;
  return { board: { rows, cols, start, door: path.at(-1) ?? start, walls }, time: path.length - 1 };
}

/** The deepest branch of a depth-first search in random order, which ends early at `length` cells. */
function wander(rows: number, cols: number, start: number, length: number, random: () => number): number[] {
  const seen = new Set([start]);
  const branch = [start];
  let deepest = [start];
  for (let cell: number | undefined = start; cell !== undefined && deepest.length < length; cell = branch.at(-1)) {
    const col = cell % cols;
    const around = [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col + 1 < cols ? cell + 1 : -1];
    const open = around.filter((next) => next >= 0 && next < rows * cols && !seen.has(next));
    const next = open[Math.floor(random() * open.length)];
    if (next === undefined) {
      branch.pop();
    } else {
      seen.add(next);
      if (branch.push(next) > deepest.length) deepest = [...branch];
    }
  }
  return deepest;
}
