// What is known about the puzzle on the page. Each finding carries the puzzle it is about, and is shown for no other.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Notices } from "../lib/notices.ts";
import type { PuzzleHistory } from "../model/history.ts";
import type { Puzzle } from "../model/puzzle.ts";
import type { WorkerClient, WorkerFailure } from "../worker/client.ts";
import type { AnalysisUpdate } from "../worker/jobs/analysis.ts";
import { createLatestRequest } from "../worker/latest.ts";
import { messages } from "./messages.ts";

/**
 * The first time limit for the asked T, and again for the others. "Think longer" doubles the last one. More would
 * settle more large boards unasked, and drain more of a phone's battery.
 */
const FIRST_SECONDS = 10;

export interface Analysis extends Omit<AnalysisUpdate, "phase"> {
  readonly puzzle: Puzzle;
  readonly phase: AnalysisUpdate["phase"] | "idle";
  readonly failure?: WorkerFailure;
  /** The other T have had their time, or the user said stop, so a new T on this board does not start on them again. */
  readonly otherTimesTried?: boolean;
}

export interface Analyser {
  readonly analysis: ReadonlySignal<Analysis>;
  /** Solves the puzzle now and after each edit. */
  start(): void;
  retry(): void;
  thinkLonger(): void;
  stop(): void;
}

export function createAnalyser({ puzzle }: PuzzleHistory, worker: WorkerClient, notices: Notices): Analyser {
  const recorded = signal<Analysis>({ puzzle: puzzle.peek(), phase: "askedTime", progress: 0 });
  const request = createLatestRequest();
  let lastSeconds = FIRST_SECONDS;

  const analysis = computed((): Analysis => {
    if (recorded.value.puzzle === puzzle.value) return recorded.value;
    const fresh = { puzzle: puzzle.value, phase: "askedTime", progress: 0 } as const;
    // These are about the board, and outlast a change of T.
    const { times, counts, otherTimesTried } = recorded.value;
    return recorded.value.puzzle.board === puzzle.value.board ? { ...fresh, times, counts, otherTimesTried } : fresh;
  });

  const record = (change: Partial<Analysis>): void => {
    recorded.value = { ...analysis.peek(), ...change };
  };

  const analyse = async (seconds: number, mayRestart = true): Promise<void> => {
    lastSeconds = seconds;
    record({ phase: "askedTime", progress: 0, failure: undefined });
    const otherTimesSeconds = recorded.peek().otherTimesTried ? 0 : seconds;
    const asked = { puzzle: puzzle.peek(), askedTimeSeconds: seconds, otherTimesSeconds };
    const outcome = await worker.run("analyse", asked, record, request.begin());
    if (outcome === "stopped") return;
    if (outcome === "done") {
      record({ phase: "idle", otherTimesTried: true });
    } else if (outcome === "crash" && mayRestart) {
      notices.show(messages, (text) => text.restarted);
      record({ otherTimesTried: false });
      await analyse(seconds, false);
    } else {
      if (!mayRestart) notices.clear(); // The notice of a restart is no longer true.
      record({ phase: "idle", failure: outcome, otherTimesTried: false });
    }
  };

  const retry = (): void => void analyse(FIRST_SECONDS);
  return {
    analysis,
    start: () => void puzzle.subscribe(retry),
    retry,
    thinkLonger() {
      record({ otherTimesTried: false });
      void analyse(2 * lastSeconds);
    },
    stop() {
      request.cancel();
      record({ phase: "idle", otherTimesTried: true });
    },
  };
}
