// Checks what callers pass, since plain JavaScript can pass anything.
import type { Module } from "./module.js";
import type { Board, Options, ProblemCode } from "./types.js";

/** A board or a T that is not valid. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  /** As for the same fault in judge input. */
  readonly code: ProblemCode;

  constructor(code: ProblemCode, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Cells {
  readonly cols: number;
  /** Row after row. */
  readonly cells: string;
}

function checkEnds(cells: string, cols: number): void {
  for (const [letter, name] of [
    ["S", "start"],
    ["D", "door"],
  ] as const) {
    const first = cells.indexOf(letter);
    if (first < 0) throw new PuzzleError(`no_${name}`, `the board has no ${name} ${letter}`);
    const second = cells.indexOf(letter, first + 1);
    if (second < 0) continue;
    throw new PuzzleError(`second_${name}`, `row ${Math.floor(second / cols) + 1} has a second ${name} ${letter}`);
  }
}

export function checkedCells(board: Board, { maxSide }: Module): Cells {
  const rows: unknown = board?.rows;
  if (!Array.isArray(rows) || !Array.from(rows).every((row) => typeof row === "string")) {
    throw new TypeError('rows must be an array of strings, such as { rows: ["S.", ".D"] }');
  }
  const cols = board.rows[0]?.length ?? 0;
  if (cols < 1 || cols > maxSide || rows.length > maxSide) {
    throw new PuzzleError("bad_size", `the board is ${rows.length}x${cols}, but each side must be 1 to ${maxSide}`);
  }
  for (const [index, row] of board.rows.entries()) {
    const unknownCell = /[^.XSD]/u.exec(row)?.[0];
    if (unknownCell) {
      const message = `row ${index + 1} has ${JSON.stringify(unknownCell)}, which is not a cell; use S, D, X or a dot`;
      throw new PuzzleError("unknown_cell", message);
    }
    if (row.length !== cols) {
      const message = `row ${index + 1} has a length of ${row.length}, but row 1 has ${cols}`;
      throw new PuzzleError(row.length < cols ? "short_row" : "long_row", message);
    }
  }
  const cells = board.rows.join("");
  checkEnds(cells, cols);
  return { cols, cells };
}

/** A value for a message. A string or a BigInt is named as one, since "must be a number, not 5" would make no sense. */
function describe(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}

export function checkedTime(time: number, { maxTime }: Module): number {
  if (Number.isInteger(time) && time >= 0 && time <= maxTime) return time;
  throw new PuzzleError("bad_time", `time must be a whole number from 0 to ${maxTime}, not ${describe(time)}`);
}

export interface Limits {
  readonly timeLimit: number;
  readonly workLimit: number;
  readonly memoryLimit: number;
}

export function checkedLimits({ timeLimit = 10, workLimit = Infinity, memoryLimit = 256 }: Options): Limits {
  const check = (name: string, value: unknown, isValid: (value: number) => boolean, rule: string): void => {
    if (typeof value === "number" && isValid(value)) return;
    throw new RangeError(`${name} must be ${rule}, not ${describe(value)}`);
  };
  check("timeLimit", timeLimit, (seconds) => seconds > 0, "a number of seconds above 0");
  check("workLimit", workLimit, (steps) => steps >= 1, "a number of steps, at least 1");
  check("memoryLimit", memoryLimit, (megabytes) => megabytes >= 1, "a number of megabytes, at least 1");
  return { timeLimit, workLimit, memoryLimit };
}

export function checkText(input: unknown): void {
  // Not `instanceof`, which would refuse an array from another frame. A DataView has no size of element.
  const isBytes = ArrayBuffer.isView(input) && "BYTES_PER_ELEMENT" in input && input.BYTES_PER_ELEMENT === 1;
  if (typeof input === "string" || isBytes) return;
  throw new TypeError("the input must be a string, or a file's bytes as a Uint8Array");
}

export function checkedEnd(name: string, end: readonly number[] | undefined): number[] {
  if (end === undefined) return [];
  const isPlace =
    Array.isArray(end) && end.length === 2 && end.every((it) => Number.isInteger(it) && it >= 1 && it < 2 ** 31);
  if (isPlace) return [...end];
  throw new RangeError(`${name} must be [row, column], counted from 1`);
}
