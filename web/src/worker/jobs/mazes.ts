// Reading a maze in another notation, and finding another path through one.
import type { Answer, MainModule, Maze, MazeSymbol } from "#engine";
import { cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { SLICE_SECONDS, type Updates } from "./job.ts";

/** What the user has settled. An end is a row and a column, from 0. */
export interface MazeChoices {
  readonly roles?: readonly MazeSymbol[];
  readonly start?: [number, number];
  readonly door?: [number, number];
  /** From 1. They look like rows, but the user has said that they are not. */
  readonly skippedLines?: number[];
}

/** In characters: more than the reader takes. */
const READ = 2_200_000;

export function* readMazes(engine: MainModule, request: { text: string } & MazeChoices): Updates<Maze[]> {
  const { text, roles = [], start = [], door = [], skippedLines = [] } = request;
  yield engine.readMazes(new TextEncoder().encode(text.slice(0, READ)), roles, start, door, skippedLines);
}

/** As for a T. Longer would find more on large boards, while the user waits. */
const SECONDS = 10;

/** Its last update is a YES with a new path, a NO if there is no other, or else UNKNOWN. */
export function* findOtherPath(
  engine: MainModule,
  { puzzle, known }: { puzzle: Puzzle; known: readonly string[] },
): Updates<Answer> {
  const { board, time } = puzzle;
  const deadline = performance.now() + 1000 * SECONDS;
  engine.beginOtherPath(board.rows, board.cols, cellsOf(board), time, known);
  try {
    do yield engine.thinkOfOtherPath(SLICE_SECONDS);
    while (!engine.otherPathFinished() && performance.now() < deadline);
  } finally {
    engine.endOtherPath();
  }
}
