// The judge input, and what is known of its answers. Both outlast a visit to another mode.
import { computed, signal } from "@preact/signals";
import type { Batch, JudgedCase, Problem } from "#engine";
import type { Outcome } from "../engine/bridge.ts";
import { engine } from "../engine/engine.ts";

export interface Judging {
  readonly input: string;
  readonly state: "working" | Outcome;
  readonly share: number;
  readonly cases: readonly JudgedCase[];
  readonly problems: readonly Problem[];
}

export const judging = signal<Judging>({ input: "", state: "done", share: 0, cases: [], problems: [] });

export const verdictOf = (judged: JudgedCase): string => (judged.error.fault ? "ERROR" : judged.verdict);

/** Empty until every case is answered, since part of an output would pass for a wrong one. */
export const output = computed(() => {
  const { state, cases } = judging.value;
  return state === "done" ? cases.map((judged) => `${verdictOf(judged)}\n`).join("") : "";
});

let work = new AbortController();

function add(batch: Batch): void {
  const { cases, problems, ...rest } = judging.peek();
  judging.value = {
    ...rest,
    share: batch.share,
    cases: cases.concat(batch.cases),
    problems: problems.concat(batch.problems),
  };
}

export async function judge(input: string): Promise<void> {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const blank = input.trim() === "";
  judging.value = { input, state: blank ? "done" : "working", share: 0, cases: [], problems: [] };
  if (blank) return;
  const state = await engine.run("judge", input, add, signal);
  if (signal === work.signal) judging.value = { ...judging.peek(), state };
}

export function stopJudging(): void {
  work.abort();
}
