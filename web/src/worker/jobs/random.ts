import type { MainModule } from "#core";
import { boardFromCells, type Puzzle } from "../../model/puzzle.ts";
import type { Updates } from "./job.ts";

/** A puzzle of this size whose answer is YES. */
export function* randomPuzzle(
  engine: MainModule,
  { rows, cols, seed }: { rows: number; cols: number; seed: number },
): Updates<Puzzle> {
  const { cells, time } = engine.randomPuzzle(rows, cols, seed);
  yield { board: boardFromCells(cols, cells), time };
}
