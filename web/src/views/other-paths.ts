// The paths of the present T that the user has stepped through. The solver's own is the first.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Answer } from "#engine";
import type { Notices } from "../lib/notices.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { isFailure, type WorkerClient } from "../worker/client.ts";
import { createLatestRequest } from "../worker/latest.ts";
import type { Analysis } from "./analysis.ts";
import { messages } from "./messages.ts";

export interface Paths {
  /** Each one's moves. Empty unless the answer is YES. */
  readonly found: readonly string[];
  readonly shown: number;
  /** What is known of a path after the last: `none` is proven, and `undecided` is a search that ran out of time. */
  readonly next: "unasked" | "searching" | "none" | "undecided";
}

export interface OtherPaths {
  readonly paths: ReadonlySignal<Paths>;
  forward(): void;
  back(): void;
}

export function createOtherPaths(
  analysis: ReadonlySignal<Analysis>,
  worker: WorkerClient,
  notices: Notices,
): OtherPaths {
  const puzzle = computed(() => analysis.value.puzzle);
  const first = computed(() => analysis.value.answer?.moves);
  const stepped = signal<(Paths & { readonly puzzle: Puzzle }) | undefined>(undefined);
  const paths = computed((): Paths => {
    if (stepped.value?.puzzle === puzzle.value) return stepped.value;
    return { found: first.value ? [first.value] : [], shown: 0, next: "unasked" };
  });
  const record = (change: Partial<Paths>): void => {
    stepped.value = { ...paths.peek(), ...change, puzzle: puzzle.peek() };
  };
  const request = createLatestRequest();
  puzzle.subscribe(() => {
    request.cancel();
    stepped.value = undefined;
  });

  async function search(): Promise<void> {
    const { found } = paths.peek();
    record({ next: "searching" });
    let latest: Answer | undefined;
    const note = (answer: Answer): void => {
      latest = answer;
    };
    const outcome = await worker.run("findOtherPath", { puzzle: puzzle.peek(), known: found }, note, request.begin());
    if (outcome === "stopped") return;
    if (isFailure(outcome)) notices.show(messages, (text) => text[outcome]);
    else if (latest?.failedCheck) notices.show(messages, (text) => text.failedCheck);
    if (latest?.verdict === "YES") record({ found: [...found, latest.moves], shown: found.length, next: "unasked" });
    else record({ next: latest?.verdict === "NO" ? "none" : "undecided" });
  }

  return {
    paths,
    forward() {
      const { found, shown, next } = paths.peek();
      if (shown + 1 < found.length) record({ shown: shown + 1 });
      else if (found.length > 0 && next !== "searching" && next !== "none") void search();
    },
    back: () => record({ shown: Math.max(paths.peek().shown - 1, 0) }),
  };
}
