import { boardFromRows, cellsOf } from "../../web/src/model/puzzle.ts";

/** A seeded stand-in for `Math.random`. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** S at the top left, D at the bottom right, and each other cell a wall with this chance. */
export function scattered(rows, cols, chance, seed = 1) {
  const random = seeded(seed);
  const walls = new Uint8Array(rows * cols).map(() => (random() < chance ? 1 : 0));
  walls[0] = walls[walls.length - 1] = 0;
  return { rows, cols, start: 0, door: walls.length - 1, walls };
}

export const rowsOf = (board) =>
  cellsOf(board)
    .match(new RegExp(`.{${board.cols}}`, "g"))
    .join("/");

export const puzzleOf = (rows, time) => ({ board: boardFromRows(rows), time });
