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
