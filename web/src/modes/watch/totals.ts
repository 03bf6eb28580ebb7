// The size of the whole search, under the chosen rules and under each set on the chart.
import { computed, signal } from "@preact/signals";
import type { Total } from "#engine";
import type { Puzzle } from "../../model/puzzle.ts";
import { puzzle } from "../../model/store.ts";
import { type Failure, isFailure } from "../../worker/client.ts";
import { engine } from "../../worker/engine.ts";
import { isFinal } from "../../worker/jobs/replay.ts";
import { LADDER } from "./rules.ts";
import { rules, subject } from "./state.ts";

type ByRules = Readonly<Record<number, Total>>;

const latest = signal<{ puzzle?: Puzzle; byRules: ByRules }>({ byRules: {} });
let work = new AbortController();

export const totals = computed((): ByRules => (latest.value.puzzle === puzzle.value ? latest.value.byRules : {}));
export const chosenTotal = computed(() => totals.value[rules.value]);
export const totalsFailure = signal<Failure | undefined>(undefined);

/** Runs whatever is missing: the chosen rules first, then the chart from its quickest search to its slowest. */
export async function runTotals(): Promise<void> {
  stopTotals();
  work = new AbortController();
  totalsFailure.value = undefined;
  const asked = subject.peek();
  const isMissing = (set: number): boolean => {
    const known = totals.peek()[set];
    return !known || !isFinal(known);
  };
  const ruleSets = [...new Set([asked.rules, ...[...LADDER].reverse()])].filter(isMissing);
  const record = (update: { rules: number; total: Total }): void => {
    if (asked !== subject.peek()) return;
    latest.value = { puzzle: asked.puzzle, byRules: { ...totals.peek(), [update.rules]: update.total } };
  };
  const outcome = await engine.run("total", { puzzle: asked.puzzle, ruleSets }, record, work.signal);
  if (isFailure(outcome)) totalsFailure.value = outcome;
}

export function stopTotals(): void {
  work.abort();
}
