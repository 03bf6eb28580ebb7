// Runs the classroom search, for its totals or to one of its steps.

import type { Frame, MainModule, Total } from "#engine";
import { cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { isFinal, isOver, type Rule } from "../../model/search.ts";
import { SLICE_SECONDS, type Updates } from "./job.ts";

interface Search {
  readonly puzzle: Puzzle;
  readonly rules: Rule[];
}

/** Runs the search to its end or to the cap. */
export function* totalSearch(engine: MainModule, { puzzle: { board, time }, rules }: Search): Updates<Total> {
  const cells = cellsOf(board);
  let total: Total;
  do {
    total = engine.runSearch(board.rows, board.cols, cells, time, rules, SLICE_SECONDS);
    yield total;
  } while (!isFinal(total));
}

/** Frames on the way to a step, or to the end if that comes first. The last is the one asked for. */
export function* seekSearch(
  engine: MainModule,
  { puzzle: { board, time }, rules, step }: Search & { step: number },
): Updates<Frame> {
  const cells = cellsOf(board);
  let frame: Frame;
  do {
    frame = engine.seekSearch(board.rows, board.cols, cells, time, rules, step, SLICE_SECONDS);
    yield frame;
  } while (frame.soFar.steps !== step && !isOver(frame.soFar));
}
