// Answers the asked T first, then every other T, and counts the paths.

import type { Answer, Counts, MainModule, Proof, Times } from "#core";
import { cellsOf, type Puzzle } from "../../model/puzzle.ts";
import { verdictAt } from "../../model/times.ts";
import { SLICE_SECONDS, type Updates } from "./job.ts";
import { nearbyPaths, withProof } from "./proof.ts";

export interface AnalysisRequest {
  readonly puzzle: Puzzle;
  /** The time allowed for the asked T. */
  readonly askedTimeSeconds: number;
  /** The time allowed after that, for the other T and the counts. */
  readonly otherTimesSeconds: number;
}

/** Whatever an update leaves out is unchanged. */
export interface AnalysisUpdate {
  readonly phase: "askedTime" | "otherTimes";
  /** The part of the phase's time that is spent, from 0 to 1. */
  readonly progress: number;
  readonly answer?: Answer;
  /** Comes with every NO. */
  readonly proof?: Proof;
  /** For a NO that no picture proves: the moves of a path for the nearest YES on each side. */
  readonly nearby?: readonly string[];
  readonly times?: Times;
  readonly counts?: Counts;
  readonly outOfMemory?: boolean;
}

/** The result tells what part of `seconds` has passed. */
function stopwatch(seconds: number): () => number {
  const start = performance.now();
  return () => (seconds > 0 ? Math.min(1, (performance.now() - start) / (1000 * seconds)) : 1);
}

/** Whether more thought may decide it. */
const isOpen = ({ verdict, failedCheck }: Answer): boolean => verdict === "UNKNOWN" && !failedCheck;

export function* analyse(engine: MainModule, request: AnalysisRequest): Updates<AnalysisUpdate> {
  const { board, time } = request.puzzle;
  if (!engine.loadBoard(board.rows, board.cols, cellsOf(board))) throw new Error("The board is not valid.");

  const progress = stopwatch(request.askedTimeSeconds);
  let answer: Answer;
  let thinking: boolean;
  do {
    answer = engine.solve(time, SLICE_SECONDS);
    const outOfMemory = engine.outOfMemory();
    thinking = isOpen(answer) && !outOfMemory && progress() < 1;
    const phase = thinking ? "askedTime" : "otherTimes";
    yield {
      phase,
      progress: thinking ? progress() : 0,
      ...withProof(engine, board, answer),
      times: engine.knownTimes(),
      outOfMemory,
    };
  } while (thinking);

  yield* sendNearbyPaths(engine, answer, time, 0);
  yield* solveOtherTimes(engine, request, answer);
}

function* sendNearbyPaths(engine: MainModule, answer: Answer, time: number, progress: number): Updates<AnalysisUpdate> {
  const nearby = nearbyPaths(engine, answer, time);
  if (nearby) yield { phase: "otherTimes", progress, nearby };
}

/** Gives slices to the times and to the counts in turn, so that neither starves the other. */
function* solveOtherTimes(engine: MainModule, request: AnalysisRequest, asked: Answer): Updates<AnalysisUpdate> {
  const { board, time } = request.puzzle;
  const progress = stopwatch(request.otherTimesSeconds);
  let [answer, listing, counting] = [asked, true, true];
  while ((listing || counting) && progress() < 1) {
    if (listing) {
      const times = engine.times(SLICE_SECONDS);
      const outOfMemory = engine.outOfMemory();
      listing = times.unknown.length > 0 && !times.failedCheck && !outOfMemory;
      yield { phase: "otherTimes", progress: progress(), times, outOfMemory };
      // Work on the other times may have settled the asked one.
      while (isOpen(answer) && verdictAt(times, time) !== "UNKNOWN" && progress() < 1) {
        answer = engine.solve(time, SLICE_SECONDS);
        yield { phase: "otherTimes", progress: progress(), ...withProof(engine, board, answer) };
      }
      if (!listing || progress() >= 1) yield* sendNearbyPaths(engine, answer, time, progress());
    }
    if (counting) {
      const counts = engine.count(SLICE_SECONDS);
      counting = counts.status === "unfinished";
      yield { phase: "otherTimes", progress: progress(), counts };
    }
  }
}
