// The puzzle as plain, immutable data. A cell is named by its index, `row * cols + col`.
import type { MainModule } from "#engine";

/** The solver's constants, each typed as its value. */
export type Constants = ReturnType<MainModule["constants"]>;

// The solver's limits, which the page needs before the solver has loaded. Their types make a stale value an error.
export const MAX_SIDE: Constants["maxSide"] = 256;
export const MAX_TIME: Constants["maxTime"] = 1_000_000_000;
export const MAX_INPUT_BYTES: Constants["maxInputBytes"] = 67_108_864;

export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly start: number;
  readonly door: number;
  /** One entry a cell: 1 for a wall, else 0. Never changed once the board is made. */
  readonly walls: Uint8Array;
}

export interface Puzzle {
  readonly board: Board;
  readonly time: number;
}

export const rowOf = (board: Board, cell: number): number => Math.floor(cell / board.cols);
export const colOf = (board: Board, cell: number): number => cell % board.cols;

/** The board with these cells, row after row. Requires each to be one of `.XSD`, with one S and one D. */
export function boardFromCells(cols: number, cells: string): Board {
  const walls = Uint8Array.from(cells, (cell) => (cell === "X" ? 1 : 0));
  return { rows: cells.length / cols, cols, start: cells.indexOf("S"), door: cells.indexOf("D"), walls };
}

/** The board drawn as rows with `/` between them, such as `S.X/..D`. */
export function boardFromRows(drawing: string): Board {
  const rows = drawing.split("/");
  return boardFromCells(rows[0]?.length ?? 0, rows.join(""));
}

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
