import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Hint } from "#engine";
import type { PuzzleHistory } from "../../model/history.ts";
import { isFailure, type WorkerClient, type WorkerFailure } from "../../worker/client.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import type { Game } from "./game.ts";

/** The time limit for a hint. Longer would find more hints on large boards, while the player waits. */
const SECONDS = 10;

export interface HintStatus {
  readonly thinking?: boolean;
  readonly hint?: Hint;
  readonly failure?: WorkerFailure;
}

/** The hint for the position on the board. It goes as soon as the dog moves. */
export interface Hints {
  readonly status: ReadonlySignal<HintStatus>;
  request(): void;
  dismiss(): void;
}

export function createHints(history: PuzzleHistory, worker: WorkerClient, game: Game): Hints {
  const recorded = signal<HintStatus & { trail?: readonly number[] }>({});
  const request = createLatestRequest();

  const find = async (): Promise<void> => {
    await game.settled();
    const [{ moves, status }, trail] = [game.position.peek(), game.trail.peek()];
    if (status === "won") return;
    recorded.value = { trail, thinking: true };
    let hint: Hint | undefined;
    const record = (next: Hint): void => {
      hint = next;
    };
    const asked = { puzzle: history.puzzle.peek(), moves, seconds: SECONDS };
    const outcome = await worker.run("findHint", asked, record, request.begin());
    if (outcome !== "stopped") recorded.value = { trail, hint, failure: isFailure(outcome) ? outcome : undefined };
  };

  return {
    status: computed(() => (recorded.value.trail === game.trail.value ? recorded.value : {})),
    request: () => void find(),
    dismiss() {
      request.cancel();
      recorded.value = {};
    },
  };
}
