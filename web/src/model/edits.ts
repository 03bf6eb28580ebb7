// Changes to a board. Each gives a valid board, and leaves the one it was given alone.
import { type Board, colOf, rowOf } from "./puzzle.ts";

export type Marker = "start" | "door";

/** Builds or removes walls, except under the start and the door. */
export function paint(board: Board, cells: readonly number[], wall: boolean): Board {
  const walls = board.walls.slice();
  for (const cell of cells) {
    if (cell !== board.start && cell !== board.door) walls[cell] = wall ? 1 : 0;
  }
  return { ...board, walls };
}

/** Moves the start or the door. It replaces a wall, and changes places with the other marker. */
export function place(board: Board, marker: Marker, cell: number): Board {
  const other = marker === "start" ? "door" : "start";
  const displaced = board[other] === cell ? board[marker] : board[other];
  return { ...paint(board, [cell], false), [marker]: cell, [other]: displaced };
}

export function clear(board: Board): Board {
  return { ...board, walls: new Uint8Array(board.walls.length) };
}

/** Crops or extends the bottom and the right. Markers stay on the board. Requires room for two cells. */
export function resize(board: Board, rows: number, cols: number): Board {
  const walls = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, board.rows); row++) {
    const first = row * board.cols;
    walls.set(board.walls.subarray(first, first + Math.min(cols, board.cols)), row * cols);
  }
  const moved = (cell: number): number =>
    Math.min(rowOf(board, cell), rows - 1) * cols + Math.min(colOf(board, cell), cols - 1);
  const start = moved(board.start);
  let door = moved(board.door);
  if (door === start) door += door > 0 ? -1 : 1;
  walls[start] = walls[door] = 0;
  return { rows, cols, start, door, walls };
}

/** The cells after `from` on a straight line to `to`, each sharing a side with the one before. */
export function lineBetween(board: Board, from: number, to: number): number[] {
  const down = rowOf(board, to) - rowOf(board, from);
  const across = colOf(board, to) - colOf(board, from);
  const cells: number[] = [];
  let [rowsDone, colsDone] = [0, 0];
  while (rowsDone < Math.abs(down) || colsDone < Math.abs(across)) {
    if ((colsDone + 0.5) * Math.abs(down) < (rowsDone + 0.5) * Math.abs(across)) colsDone++;
    else rowsDone++;
    cells.push(from + rowsDone * Math.sign(down) * board.cols + colsDone * Math.sign(across));
  }
  return cells;
}
