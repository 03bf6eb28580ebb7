import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Hint } from "#engine";
import type { Page } from "../../views/page.ts";
import { isFailure, type WorkerFailure } from "../../worker/client.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import type { Game } from "./game.ts";

/** The time limit for a hint. Longer would find more hints on large boards, while the player waits. */
const SECONDS = 10;

export interface HintStatus {
  readonly thinking?: boolean;
  /** Any hint tells whether there is a way out, so none is given while the answer is hidden. */
  readonly withheld?: boolean;
  readonly hint?: Hint;
  readonly failure?: WorkerFailure;
}

/** The hint for the position on the board. It goes as soon as the dog moves. */
export interface Hints {
  readonly status: ReadonlySignal<HintStatus>;
  request(): void;
  /** Shows the answer, and so the hint. */
  reveal(): void;
  dismiss(): void;
}

export function createHints({ history, link, worker }: Page, game: Game): Hints {
  const recorded = signal<HintStatus & { trail?: readonly number[] }>({});
  const request = createLatestRequest();

  const find = async (): Promise<void> => {
    // This also takes the last refusal off the screen.
    game.refresh();
    await game.settled();
    const [{ moves, status }, trail] = [game.position.peek(), game.trail.peek()];
    if (status === "won") return;
    const withheld = link.answerHidden.on;
    recorded.value = { trail, withheld, thinking: !withheld };
    if (withheld) return;
    let hint: Hint | undefined;
    const record = (next: Hint): void => {
      hint = next;
    };
    const asked = { puzzle: history.puzzle.peek(), moves, seconds: SECONDS };
    const outcome = await worker.run("findHint", asked, record, request.begin());
    if (outcome !== "stopped") recorded.value = { trail, hint, failure: isFailure(outcome) ? outcome : undefined };
  };

  return {
    status: computed(() => {
      const { trail, withheld = false } = recorded.value;
      return trail === game.trail.value && withheld === link.answerHidden.on ? recorded.value : {};
    }),
    request: () => void find(),
    reveal() {
      link.answerHidden.set(false);
      void find();
    },
    dismiss() {
      request.cancel();
      recorded.value = {};
    },
  };
}
