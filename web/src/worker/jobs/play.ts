// The game's moves, its hints and its new puzzles.

import type { Hint, MainModule, Position } from "#engine";
import type { Difficulty } from "../../model/new-puzzles.ts";
import { type Board, boardFromCells, cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { SLICE_SECONDS, type Updates } from "./job.ts";

interface Walk {
  readonly puzzle: Puzzle;
  readonly moves: string;
}

/** Makes the moves, up to the first that the rules refuse. */
export function* walk(engine: MainModule, { puzzle: { board, time }, moves }: Walk): Updates<Position> {
  yield engine.walk(board.rows, board.cols, cellsOf(board), time, moves);
}

/** Requires that the moves have not won. Ends when the hint is found, or after `seconds`. */
export function* findHint(engine: MainModule, request: Walk & { seconds: number }): Updates<Hint> {
  const { board, time } = request.puzzle;
  const deadline = performance.now() + 1000 * request.seconds;
  engine.beginHint(board.rows, board.cols, cellsOf(board), time, request.moves);
  let hint: Hint;
  do {
    hint = engine.continueHint(SLICE_SECONDS);
    yield hint;
  } while (!hint.finished && performance.now() < deadline);
}

interface PuzzleOrder {
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  /** Boards of the same side that must not come again, even turned or mirrored. */
  readonly unlike?: readonly Board[];
}

/** A square puzzle with one solution, and a side from 4 to 10. Yields `undefined` until it is ready. */
export function* generatePuzzle(
  engine: MainModule,
  { side, difficulty, seed, unlike = [] }: PuzzleOrder,
): Updates<Puzzle | undefined> {
  engine.beginPuzzle(side, difficulty, seed, unlike.map(cellsOf).join(""));
  let made = engine.continuePuzzle(SLICE_SECONDS);
  for (; !made.cells; made = engine.continuePuzzle(SLICE_SECONDS)) yield undefined;
  yield { board: boardFromCells(side, made.cells), time: made.time };
}
