// What the page does with a puzzle. The type itself is shared with the command, which writes links.
import type { Board, Puzzle } from "../../../wasm/shared/puzzle.ts";

export * from "../../../wasm/shared/puzzle.ts";

export const rowOf = (board: Board, cell: number): number => Math.floor(cell / board.cols);
export const colOf = (board: Board, cell: number): number => cell % board.cols;

/** The inverse of `boardFromCells`. */
export function cellsOf(board: Board): string {
  const [floor, wall] = [".".charCodeAt(0), "X".charCodeAt(0)];
  const codes = board.walls.map((isWall) => (isWall ? wall : floor));
  codes[board.start] = "S".charCodeAt(0);
  codes[board.door] = "D".charCodeAt(0);
  return new TextDecoder().decode(codes);
}

/** One case of a judge input. */
export function caseText({ board, time }: Puzzle): string {
  const { rows, cols } = board;
  const cells = cellsOf(board);
  const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  return [`${rows} ${cols} ${time}`, ...grid, ""].join("\n");
}

/** A whole judge input with these cases. */
export function judgeInputOf(...puzzles: Puzzle[]): string {
  return `${puzzles.map(caseText).join("")}0 0 0\n`;
}

export function sameBoard(a: Board, b: Board): boolean {
  if (a === b) return true;
  const sameFrame = a.rows === b.rows && a.cols === b.cols && a.start === b.start && a.door === b.door;
  return sameFrame && a.walls.every((wall, cell) => wall === b.walls[cell]);
}

export const samePuzzle = (a: Puzzle, b: Puzzle): boolean => a.time === b.time && sameBoard(a.board, b.board);

/** The cells that the solver's moves (`ULDR`) visit, the start included. */
export function cellsAlong(board: Board, moves: string): number[] {
  const steps: Record<string, number> = { U: -board.cols, L: -1, D: board.cols, R: 1 };
  let cell = board.start;
  const cells = [cell];
  for (const move of moves) {
    cell += steps[move] ?? 0;
    cells.push(cell);
  }
  return cells;
}
