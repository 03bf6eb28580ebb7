// Moves through the search. The page holds one frame, and asks the worker for the next: there is no trace to keep.
import { computed, signal } from "@preact/signals";
import type { Frame } from "#engine";
import { prefersStillness } from "../../lib/motion.ts";
import { answerHidden } from "../../model/link/state.ts";
import { subject } from "../../modes/watch/state.ts";
import type { Failure } from "../../worker/client.ts";
import { engine } from "../../worker/engine.ts";
import { isOver } from "../../worker/jobs/replay.ts";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];
/** The least time between two pictures, in milliseconds. */
const FRAME_TIME = { usual: 30, still: 1000 };

const latest = signal<{ of: unknown; frame: Frame } | undefined>(undefined);
let work = new AbortController();

/** The search that was last moved forwards. */
const started = signal<unknown>(undefined);
const current = computed(() => (latest.value?.of === subject.value ? latest.value.frame : undefined));

/** A search that ends in its first call would give a hidden answer away, so it waits to be started. */
export const withheld = computed(
  () =>
    answerHidden.on && started.value !== subject.value && current.value !== undefined && isOver(current.value.soFar),
);

/** Undefined until the first frame of this search arrives, and while it is withheld. */
export const frame = computed(() => (withheld.value ? undefined : current.value));
export const atEnd = computed(() => frame.value !== undefined && isOver(frame.value.soFar));
export const speed = signal(3);
/** Whether it moves by itself: at `speed`, or as fast as it can towards the end. */
export const motion = signal<"paused" | "playing" | "skipping">("paused");
/** The step last asked for. The frame may still be on its way there. */
export const wanted = signal(0);
export const playerFailure = signal<Failure | undefined>(undefined);

const shownStep = (): number => frame.peek()?.soFar.steps ?? 0;
const frameTime = (): number => FRAME_TIME[prefersStillness() ? "still" : "usual"];

function begin(next: typeof motion.value): AbortSignal {
  work.abort();
  work = new AbortController();
  if (motion.peek() === "skipping") wanted.value = shownStep();
  motion.value = next;
  playerFailure.value = undefined;
  return work.signal;
}

/** True if it got there. */
async function reach(step: number, stop: AbortSignal): Promise<boolean> {
  const of = subject.peek();
  let shownAt = performance.now();
  const show = (next: Frame): void => {
    const arrived = next.soFar.steps === step || isOver(next.soFar);
    if (!arrived && performance.now() - shownAt < frameTime()) return;
    shownAt = performance.now();
    latest.value = { of, frame: next };
  };
  wanted.value = step;
  if (step > 0) started.value = of;
  const outcome = await engine.run("seek", { ...of, step }, show, stop);
  if (stop.aborted || outcome === "stopped") return false;
  wanted.value = shownStep();
  if (outcome !== "done") playerFailure.value = outcome;
  if (outcome !== "done" || atEnd.peek()) motion.value = "paused";
  return outcome === "done";
}

export function goTo(step: number): void {
  void reach(Math.max(0, step), begin("paused"));
}

export function stepBy(steps: number): void {
  if (motion.peek() !== "paused") pause();
  goTo(wanted.peek() + steps);
}

export function skipToEnd(): void {
  void reach(Number.POSITIVE_INFINITY, begin("skipping"));
}

export function pause(): void {
  begin("paused");
  wanted.value = shownStep();
}

export async function play(): Promise<void> {
  const stop = begin("playing");
  let moving = await reach(atEnd.peek() ? 0 : shownStep() + 1, stop);
  let then = performance.now();
  while (moving && !atEnd.peek()) {
    const interval = Math.max(frameTime(), 1000 / speed.peek());
    await new Promise((resolve) => setTimeout(resolve, then + interval - performance.now()));
    if (stop.aborted) return;
    // A hidden tab or a slow search falls behind, and does not leap to catch up.
    const elapsed = Math.min(performance.now() - then, 3 * interval);
    then = performance.now();
    moving = await reach(shownStep() + Math.max(1, Math.round((speed.peek() * elapsed) / 1000)), stop);
  }
}
