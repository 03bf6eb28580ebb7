// In the worker: answers the asked T first, then every other T, and counts the paths.
import type { Answer, Counts, MainModule, Proof, Times } from "#engine";
import { cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { verdictAt } from "../../model/times.ts";
import { SLICE_SECONDS } from "../protocol.ts";
import { nearbyPaths, withProof } from "./proof.ts";

export interface AnalysisRequest {
  readonly puzzle: Puzzle;
  /** The time allowed for the asked T. */
  readonly solveSeconds: number;
  /** The time allowed after that, for the other T and the counts. */
  readonly surveySeconds: number;
}

/** Whatever an update leaves out is unchanged. */
export interface AnalysisUpdate {
  readonly stage: "solving" | "surveying";
  /** Of the stage's time that is spent. */
  readonly share: number;
  readonly answer?: Answer;
  /** Comes with every NO. */
  readonly proof?: Proof;
  /** For a NO that no picture proves: the moves of a path for the nearest YES on each side. */
  readonly nearby?: readonly string[];
  readonly times?: Times;
  readonly counts?: Counts;
  readonly outOfMemory?: boolean;
}

function stopwatch(seconds: number): () => number {
  const start = performance.now();
  return () => (seconds > 0 ? Math.min(1, (performance.now() - start) / (1000 * seconds)) : 1);
}

export function* analyse(engine: MainModule, request: AnalysisRequest): Generator<AnalysisUpdate, void, void> {
  const { board, time } = request.puzzle;
  if (!engine.loadBoard(board.rows, board.cols, cellsOf(board))) throw new Error("The board is not valid.");

  const share = stopwatch(request.solveSeconds);
  let answer: Answer;
  let thinking: boolean;
  do {
    answer = engine.solve(time, SLICE_SECONDS);
    const outOfMemory = engine.outOfMemory();
    thinking = answer.verdict === "UNKNOWN" && !outOfMemory && share() < 1;
    const stage = thinking ? "solving" : "surveying";
    yield {
      stage,
      share: thinking ? share() : 0,
      ...withProof(engine, board, answer),
      times: engine.knownTimes(),
      outOfMemory,
    };
  } while (thinking);

  yield* drawNearby(engine, answer, time, 0);
  yield* survey(engine, request, answer);
}

function* drawNearby(
  engine: MainModule,
  answer: Answer,
  time: number,
  share: number,
): Generator<AnalysisUpdate, void, void> {
  const nearby = nearbyPaths(engine, answer, time);
  if (nearby) yield { stage: "surveying", share, nearby };
}

/** Gives slices to the times and to the counts in turn, so that neither starves the other. */
function* survey(engine: MainModule, request: AnalysisRequest, asked: Answer): Generator<AnalysisUpdate, void, void> {
  const { board, time } = request.puzzle;
  const share = stopwatch(request.surveySeconds);
  let [answer, listing, counting] = [asked, true, true];
  while ((listing || counting) && share() < 1) {
    if (listing) {
      const times = engine.times(SLICE_SECONDS);
      const outOfMemory = engine.outOfMemory();
      listing = times.unknown.length > 0 && !outOfMemory;
      yield { stage: "surveying", share: share(), times, outOfMemory };
      // Work on the other times may have settled the asked one.
      while (answer.verdict === "UNKNOWN" && verdictAt(times, time) !== "UNKNOWN" && share() < 1) {
        answer = engine.solve(time, SLICE_SECONDS);
        yield { stage: "surveying", share: share(), ...withProof(engine, board, answer) };
      }
      if (!listing || share() >= 1) yield* drawNearby(engine, answer, time, share());
    }
    if (counting) {
      const counts = engine.count(SLICE_SECONDS);
      counting = counts.status === "unfinished";
      yield { stage: "surveying", share: share(), counts };
    }
  }
}
