// What `import ... from "tempter"` gives. docs/javascript-library.md is its manual.
import { checkedCells, checkedEnd, checkedLimits, checkedTime, checkText } from "./arguments.js";
import { loadModule, type Module, type Question } from "./module.js";
import { think } from "./think.js";
import type { Answer, Board, Counts, Maze, MazeOptions, Options, Parsed, Puzzle, Times } from "./types.js";

export { PuzzleError } from "./arguments.js";
export type * from "./types.js";

type Ask = (module: Module, cols: number, cells: string, megabytes: number) => Question;

async function answer<Result>(board: Board, options: Options, ask: Ask): Promise<Result> {
  const limits = checkedLimits(options);
  // Copied before the first pause, so that the caller may go on to change the rows.
  const rows = Array.isArray(board?.rows) ? [...board.rows] : board?.rows;
  const module = await loadModule();
  const { cols, cells } = checkedCells({ rows }, module);
  return think(ask(module, cols, cells, limits.memoryLimit), limits, options.signal);
}

/** Whether there is a path of exactly `time` moves: the path, or the reason why there is none. */
export function solve(puzzle: Puzzle, options: Options = {}): Promise<Answer> {
  const time = puzzle?.time;
  return answer(puzzle, options, (module, ...board) => module.askSolve(...board, checkedTime(time, module)));
}

/** Every T that has a path. */
export function times(board: Board, options: Options = {}): Promise<Times> {
  return answer(board, options, (module, ...rest) => module.askTimes(...rest));
}

/** The number of paths of each length. */
export function count(board: Board, options: Options = {}): Promise<Counts> {
  return answer(board, options, (module, ...rest) => module.askCount(...rest));
}

/** Reads judge input, as text or as a file's bytes. What is wrong with it is in the result, and is not thrown. */
export async function parse(input: string | Uint8Array): Promise<Parsed> {
  checkText(input);
  const parsed: Parsed = { cases: [], problems: [] };
  (await loadModule()).parse(input, parsed.cases, parsed.problems);
  return parsed;
}

/** Reads mazes in other notations. There is at least one result, if only to say what is wrong. */
export async function readMazes(
  input: string | Uint8Array,
  { start, door, walls = [] }: MazeOptions = {},
): Promise<Maze[]> {
  checkText(input);
  if (!Array.isArray(walls) || walls.some((symbol) => typeof symbol !== "string")) {
    throw new TypeError('walls must be an array of symbols, such as ["1"]');
  }
  const ends = [checkedEnd("start", start), checkedEnd("door", door)] as const;
  return (await loadModule()).readMazes(input, walls, ...ends);
}
