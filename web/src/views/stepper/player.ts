// Moves through anything that has numbered steps: by hand, at a chosen speed, or straight to the end.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { prefersReducedMotion } from "../../lib/motion.ts";
import { createLatestRequest } from "../../worker/latest.ts";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000] as const;

/** The least time between two pictures, in milliseconds. Less is smoother, but leaves a large board less time to draw. */
export const frameInterval = (): number => (prefersReducedMotion() ? 1000 : 30);

/** What a player steps through. It may hold every step, or work each out when it is asked for. */
export interface StepSource {
  /** The step that is shown, counted from 0. */
  readonly step: ReadonlySignal<number>;
  readonly atEnd: ReadonlySignal<boolean>;
  /** Shows a step, or the last if there are fewer. False if it failed. Once `signal` aborts, it must show no more. */
  seek(step: number, signal: AbortSignal): Promise<boolean>;
}

/** "playing" moves at the chosen speed, and "skipping" as fast as it can towards the end. */
export type Motion = "paused" | "playing" | "skipping";

export interface Player extends Pick<StepSource, "step" | "atEnd"> {
  /** The step last asked for. The source may still be on its way there. */
  readonly target: ReadonlySignal<number>;
  readonly motion: ReadonlySignal<Motion>;
  readonly speed: Signal<number>;
  goTo(step: number): void;
  stepBy(steps: number): void;
  skipToEnd(): void;
  play(): void;
  pause(): void;
}

export function createPlayer(source: StepSource): Player {
  const { step, atEnd } = source;
  const target = signal(0);
  const motion = signal<Motion>("paused");
  const speed = signal(3);
  const request = createLatestRequest();

  const begin = (next: Motion): AbortSignal => {
    motion.value = next;
    return request.begin();
  };

  /** True if it got there. */
  const seek = async (wanted: number, signal: AbortSignal): Promise<boolean> => {
    target.value = wanted;
    const arrived = await source.seek(wanted, signal);
    if (signal.aborted) return false;
    target.value = step.peek();
    if (!arrived || atEnd.peek()) motion.value = "paused";
    return arrived;
  };

  const play = async (signal: AbortSignal): Promise<void> => {
    let moving = await seek(atEnd.peek() ? 0 : step.peek() + 1, signal);
    let then = performance.now();
    while (moving && !atEnd.peek()) {
      const interval = Math.max(frameInterval(), 1000 / speed.peek());
      await new Promise((resolve) => setTimeout(resolve, then + interval - performance.now()));
      if (signal.aborted) return;
      // A hidden tab or a slow source falls behind, and does not leap to catch up.
      const elapsed = Math.min(performance.now() - then, 3 * interval);
      then = performance.now();
      moving = await seek(step.peek() + Math.max(1, Math.round((speed.peek() * elapsed) / 1000)), signal);
    }
  };

  const goTo = (wanted: number): void => void seek(Math.max(0, wanted), begin("paused"));
  return {
    step,
    atEnd,
    target,
    motion,
    speed,
    goTo,
    stepBy: (steps) => goTo((motion.peek() === "paused" ? target : step).peek() + steps),
    skipToEnd: () => void seek(Number.POSITIVE_INFINITY, begin("skipping")),
    play: () => void play(begin("playing")),
    pause() {
      begin("paused");
      target.value = step.peek();
    },
  };
}
