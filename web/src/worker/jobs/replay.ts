// In the worker: runs the classroom search, for its totals or to one of its steps.
import type { Frame, MainModule, Total } from "#engine";
import { cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { SLICE_SECONDS } from "../protocol.ts";

export const isOver = ({ verdict }: Total): boolean => verdict !== "UNKNOWN";
export const isFinal = (total: Total): boolean => isOver(total) || total.capped;

/** One search for each set of rules, in turn, each to its end or to the cap. */
export function* total(
  engine: MainModule,
  { puzzle: { board, time }, ruleSets }: { puzzle: Puzzle; ruleSets: readonly number[] },
): Generator<{ rules: number; total: Total }, void, void> {
  const cells = cellsOf(board);
  for (const rules of ruleSets) {
    let latest: Total;
    do {
      latest = engine.runSearch(board.rows, board.cols, cells, time, rules, SLICE_SECONDS);
      yield { rules, total: latest };
    } while (!isFinal(latest));
  }
}

/** Frames on the way to a step, or to the end if that comes first. The last is the one asked for. */
export function* seek(
  engine: MainModule,
  { puzzle: { board, time }, rules, step }: { puzzle: Puzzle; rules: number; step: number },
): Generator<Frame, void, void> {
  const cells = cellsOf(board);
  let frame: Frame;
  do {
    frame = engine.seekSearch(board.rows, board.cols, cells, time, rules, step, SLICE_SECONDS);
    yield frame;
  } while (frame.soFar.steps !== step && !isOver(frame.soFar));
}
