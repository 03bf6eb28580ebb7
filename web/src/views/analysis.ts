// What is known about the puzzle on the page. Each finding carries the puzzle it is about, and is shown for no other.
import { computed, signal } from "@preact/signals";
import type { Answer, Counts, Proof, Times } from "#engine";
import { notify } from "../lib/controls/Notice.tsx";
import { cellsAlong, type Puzzle } from "../model/puzzle.ts";
import { board, puzzle } from "../model/store.ts";
import type { Failure } from "../worker/client.ts";
import { engine } from "../worker/engine.ts";
import type { AnalysisUpdate } from "../worker/jobs/analysis.ts";
import { text as engineText } from "./messages.ts";

/** The first allowance for the asked T, and for the rest. "Think longer" doubles the last one. */
const SECONDS = 10;

export interface Analysis {
  readonly puzzle: Puzzle;
  readonly stage: AnalysisUpdate["stage"] | "resting";
  readonly share: number;
  readonly answer?: Answer;
  readonly proof?: Proof;
  readonly nearby?: readonly string[];
  readonly outOfMemory?: boolean;
  readonly failure?: Failure;
  // The rest is about the board, and outlasts a change of T.
  readonly times?: Times;
  readonly counts?: Counts;
  /** The board has had its time, or the user said stop, so a new T does not start the survey again. */
  readonly surveyed?: boolean;
}

const latest = signal<Analysis>({ puzzle: puzzle.value, stage: "solving", share: 0 });
let work = new AbortController();
let allowance = SECONDS;

export const analysis = computed((): Analysis => {
  if (latest.value.puzzle === puzzle.value) return latest.value;
  const fresh = { puzzle: puzzle.value, stage: "solving", share: 0 } as const;
  const { times, counts, surveyed } = latest.value;
  return latest.value.puzzle.board === board.value ? { ...fresh, times, counts, surveyed } : fresh;
});

const moves = computed(() => analysis.value.answer?.moves);

/** The cells of the path that answers the puzzle; empty without one. */
export const path = computed(() => (moves.value ? cellsAlong(board.value, moves.value) : []));

function record(change: Partial<Analysis>): void {
  latest.value = { ...analysis.peek(), ...change };
}

async function think(seconds: number, mayRestart = true): Promise<void> {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  allowance = seconds;
  record({ stage: "solving", share: 0, failure: undefined });
  const request = { puzzle: puzzle.peek(), solveSeconds: seconds, surveySeconds: latest.peek().surveyed ? 0 : seconds };
  const outcome = await engine.run("analyse", request, record, signal);
  if (signal.aborted || outcome === "stopped") return;
  if (outcome === "done") {
    record({ stage: "resting", surveyed: true });
  } else if (outcome === "crash" && mayRestart) {
    notify(() => engineText.restarted);
    record({ surveyed: false });
    await think(seconds, false);
  } else {
    if (!mayRestart) notify(); // The notice of a restart is no longer true.
    record({ stage: "resting", failure: outcome, surveyed: false });
  }
}

/** Solves the puzzle now and after each edit. */
export function keepAnswering(): void {
  puzzle.subscribe(retry);
}

export function retry(): void {
  void think(SECONDS);
}

export function thinkLonger(): void {
  record({ surveyed: false });
  void think(2 * allowance);
}

export function stopThinking(): void {
  work.abort();
  record({ stage: "resting", surveyed: true });
}
