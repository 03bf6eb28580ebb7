// What the analysis adds to a NO, so that the page can draw it.
import type { Answer, MainModule, Proof } from "#core";
import { type Board, cellsOf } from "../../model/puzzle.ts";
import { nearest } from "../../model/times.ts";
import { SLICE_SECONDS } from "./job.ts";

/** A NO and its proof travel together, so the page never has one without the other. */
export function withProof(engine: MainModule, board: Board, answer: Answer): { answer: Answer; proof?: Proof } {
  return answer.verdict === "NO"
    ? { answer, proof: engine.proofOf(board.rows, board.cols, cellsOf(board)) }
    : { answer };
}

/** Where no picture proves a NO, the moves of a path for the nearest YES on each side. Requires the board loaded. */
export function nearbyPaths(engine: MainModule, answer: Answer, time: number): string[] | undefined {
  if (answer.reason !== "exhausted" && answer.ceiling !== "links") return undefined;
  const { times } = nearest(engine.knownTimes(), time);
  return times.map((near) => engine.solve(near, SLICE_SECONDS).moves).filter(Boolean);
}
