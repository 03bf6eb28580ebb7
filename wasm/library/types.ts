// What the library takes and gives. The results are the command line's JSON; later releases may add keys.
import type { Codes } from "./module.js";

export interface Board {
  /** 1 to 256 rows of 1 to 256 cells: `.` floor, `X` wall, one `S` and one `D`. */
  readonly rows: readonly string[];
}

export interface Puzzle extends Board {
  /** The number of moves T, from 0 to 10⁹. */
  readonly time: number;
}

export interface Options {
  /** Seconds of thinking. The default is 10. */
  readonly timeLimit?: number | undefined;
  /** Steps of about 10 ns, which give the same result on every machine. The default is no limit. */
  readonly workLimit?: number | undefined;
  /** Megabytes for the solver's tables. The default is 256. */
  readonly memoryLimit?: number | undefined;
  /** Aborting it rejects the call with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

export type Reason = Exclude<Codes["reason"], "">;
export type Ceiling = Exclude<Codes["ceiling"], "">;
export type ProblemCode = Exclude<Codes["fault"], "">;

export type Answer =
  | { verdict: "YES" /** T letters, each one of U, D, L and R. */; moves: string }
  | { verdict: "NO"; reason: Exclude<Reason, "parity" | "too_soon" | "too_late"> }
  | { verdict: "NO"; reason: "parity" | "too_soon"; shortest: number }
  | { verdict: "NO"; reason: "too_late"; ceiling: Ceiling; at_most: number }
  | { verdict: "UNKNOWN" };

/** The lengths first, first + 2, ..., last. */
export type Run = [first: number, last: number];

/** A T in neither list is NO. */
export interface Times {
  yes: Run[];
  unknown: Run[];
  /** Absent if there is no path. The longest is proven when its two bounds are equal. */
  shortest?: number;
  longest?: { at_least: number; at_most: number };
}

/** The number of paths of each length, in decimal, with zeros left out. */
export type Counts =
  | { counts: Record<string, string>; total: string; every_cell: string }
  | { counts: null; limit: "time" | "memory"; too_wide?: true };

export interface Problem {
  /** From 1; 0 for the input as a whole. */
  line: number;
  code: ProblemCode;
  message: string;
}

/** A case of judge input, and the line of its header. A damaged case keeps its place. */
export type Case = { line: number; rows: string[]; time: number; error?: never } | { line: number; error: Problem };

export interface Parsed {
  cases: Case[];
  /** Each damaged case's error, the errors of the input as a whole, and the warnings, in the order found. */
  problems: (Problem & { warning: boolean })[];
}

/** What settles a maze's text where it leaves something open. An end is a row and a column, from 1. */
export interface MazeOptions {
  readonly start?: readonly [row: number, column: number] | undefined;
  readonly door?: readonly [row: number, column: number] | undefined;
  /** The symbols that are walls, such as `["1"]`. Any other is then floor, or an end. */
  readonly walls?: readonly string[] | undefined;
}

/** A maze with the line of its first row, and how it was read; or why it was not. */
export type Maze =
  | { line: number; rows: string[]; legend: { symbol: string; role: Codes["role"] }[]; reading: string; error?: never }
  | { line: number; error: { line: number; code: Exclude<Codes["mazeFault"], "">; message: string } };
