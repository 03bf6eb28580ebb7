// In the worker: the game's moves, its hints and its new puzzles.
import type { Advice, MainModule, Position } from "#engine";
import { boardFromCells, cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { SLICE_SECONDS } from "../protocol.ts";

interface Walk {
  readonly puzzle: Puzzle;
  readonly moves: string;
}

export function* walk(engine: MainModule, { puzzle: { board, time }, moves }: Walk): Generator<Position, void, void> {
  yield engine.walk(board.rows, board.cols, cellsOf(board), time, moves);
}

/** Requires that the moves have not won. Ends when the hint is found, or after `seconds`. */
export function* hint(engine: MainModule, request: Walk & { seconds: number }): Generator<Advice, void, void> {
  const { board, time } = request.puzzle;
  const deadline = performance.now() + 1000 * request.seconds;
  engine.beginHint(board.rows, board.cols, cellsOf(board), time, request.moves);
  let advice: Advice;
  do {
    advice = engine.thinkOfHint(SLICE_SECONDS);
    yield advice;
  } while (!advice.finished && performance.now() < deadline);
}

export interface Order {
  /** From 4 to 10. */
  readonly side: number;
  /** From 0, easy, to 2. */
  readonly difficulty: number;
  readonly seed: number;
}

/** Yields nothing but `undefined` until the puzzle is ready. */
export function* setPuzzle(engine: MainModule, order: Order): Generator<Puzzle | undefined, void, void> {
  engine.beginPuzzle(order.side, order.difficulty, order.seed);
  let made = engine.thinkOfPuzzle(SLICE_SECONDS);
  for (; !made.cells; made = engine.thinkOfPuzzle(SLICE_SECONDS)) yield undefined;
  yield { board: boardFromCells(order.side, made.cells), time: made.time };
}
