// What is known of the input's answers, and of the user's output. Both outlast a visit to another mode.
import { computed, effect, signal } from "@preact/signals";
import type { Batch, Comparison, Problem } from "#engine";
import { Cases } from "../../model/cases.ts";
import { input, takeNewOutput, yours } from "../../model/judge-texts.ts";
import { isSource } from "../../views/paste/source.ts";
import { type Failure, isFailure, type Outcome } from "../../worker/client.ts";
import { engine } from "../../worker/engine.ts";
import { putOnBoard } from "./selection.ts";

export interface Judging {
  readonly state: "working" | Outcome;
  readonly share: number;
  /** Grows in place while the work goes on. */
  readonly cases: Cases;
  readonly problems: readonly Problem[];
}

const fresh = (state: Judging["state"]): Judging => ({ state, share: 0, cases: new Cases(), problems: [] });

export const judging = signal(fresh("done"));

/** Only once every case is answered, since part of an output would pass for a wrong one. */
const answered = computed(() => {
  const { state, cases, problems } = judging.value;
  return state === "done" && cases.count > 0 && problems.every(({ warning }) => warning) ? cases : undefined;
});

export const output = computed(() => answered.value?.output() ?? "");

/** The input may have source code around its cases, as a blog's page does. */
export const gaveSource = computed(() => {
  const { state, cases } = judging.value;
  return isSource(yours.value) || (state === "done" && cases.count === 0 && isSource(input.value));
});

/** Undefined until there are both answers and an output to compare. */
export const comparison = signal<Comparison | Failure | undefined>(undefined);

let work = new AbortController();

function add(batch: Batch): void {
  const { state, cases, problems } = judging.peek();
  judging.value = { state, share: batch.share, cases: cases.add(batch), problems: problems.concat(batch.problems) };
}

export async function judge(): Promise<void> {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const blank = !/\S/.test(input.peek());
  judging.value = fresh(blank ? "done" : "working");
  if (blank) return;
  const state = await engine.run("judge", input.peek(), add, signal);
  if (signal === work.signal) judging.value = { ...judging.peek(), state };
}

export function stopJudging(): void {
  work.abort();
}

input.subscribe(() => void judge());

/** Not if the answers are misaligned, since the case may then be right. */
function showFirstWrong(cases: Cases, { answers, differing: [first] }: Comparison): void {
  if (first === undefined || answers !== cases.count) return;
  const judged = cases.at(first);
  if ("puzzle" in judged) putOnBoard(judged.puzzle, first);
}

effect(() => {
  const [cases, text] = [answered.value, yours.value];
  comparison.value = undefined;
  if (!cases || !/\S/.test(text) || isSource(text)) return undefined;
  const comparing = new AbortController();
  const show = (result: Comparison | Failure): void => {
    comparison.value = result;
    if (typeof result === "object" && takeNewOutput()) showFirstWrong(cases, result);
  };
  void engine.run("compare", { verdicts: cases.verdicts, output: text }, show, comparing.signal).then((outcome) => {
    if (isFailure(outcome)) show(outcome);
  });
  return () => comparing.abort();
});
