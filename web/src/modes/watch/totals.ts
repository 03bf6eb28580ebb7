// The size of the whole search, under the chosen rules and under each set on the chart.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Total } from "#engine";
import type { Puzzle } from "../../model/puzzle.ts";
import { isFinal } from "../../model/search.ts";
import type { Page } from "../../views/page.ts";
import { isFailure, type WorkerFailure } from "../../worker/client.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import { CUMULATIVE_SETS, type RuleSet, rulesIn } from "./rule-sets.ts";

type TotalsByRules = Readonly<Record<RuleSet, Total>>;

export interface Totals {
  readonly byRules: ReadonlySignal<TotalsByRules>;
  readonly chosen: ReadonlySignal<Total | undefined>;
  readonly failure: ReadonlySignal<WorkerFailure | undefined>;
  /** Runs whatever is missing: the chosen rules first, then the chart from its quickest search to its slowest. */
  run(): void;
  stop(): void;
}

export function createTotals({ history, worker }: Page, chosenRules: ReadonlySignal<RuleSet>): Totals {
  const recorded = signal<{ puzzle?: Puzzle; byRules: TotalsByRules }>({ byRules: {} });
  const failure = signal<WorkerFailure | undefined>(undefined);
  const byRules = computed(() => (recorded.value.puzzle === history.puzzle.value ? recorded.value.byRules : {}));
  const request = createLatestRequest();

  const run = async (signal: AbortSignal): Promise<void> => {
    const puzzle = history.puzzle.peek();
    failure.value = undefined;
    for (const set of [chosenRules.peek(), ...[...CUMULATIVE_SETS].reverse()]) {
      const known = byRules.peek()[set];
      if (known && isFinal(known)) continue;
      const record = (total: Total): void => {
        if (puzzle === history.puzzle.peek()) recorded.value = { puzzle, byRules: { ...byRules.peek(), [set]: total } };
      };
      const outcome = await worker.run("totalSearch", { puzzle, rules: rulesIn(set) }, record, signal);
      if (isFailure(outcome)) failure.value = outcome;
      if (outcome !== "done") return;
    }
  };

  return {
    byRules,
    chosen: computed(() => byRules.value[chosenRules.value]),
    failure,
    run: () => void run(request.begin()),
    stop: request.cancel,
  };
}
