import { type ReadonlySignal, signal } from "@preact/signals";
import { prefersReducedMotion } from "../../lib/motion.ts";

/** Long enough to see the floor sink, and short enough to keep up with a quick player. */
const MILLISECONDS = 320;

/** The dog's last move, as it plays out on the screen. */
export interface MoveAnimation {
  /** From 0, as the dog sets off, to 1, when the floor behind it has sunk. */
  readonly progress: ReadonlySignal<number>;
  start(): void;
  finish(): void;
}

export function createMoveAnimation(): MoveAnimation {
  const progress = signal(1);
  let frameRequest = 0;
  const finish = (): void => {
    cancelAnimationFrame(frameRequest);
    progress.value = 1;
  };
  const start = (): void => {
    finish();
    if (prefersReducedMotion()) return;
    const began = performance.now();
    const advance = (): void => {
      progress.value = Math.min(1, (performance.now() - began) / MILLISECONDS);
      if (progress.peek() < 1) frameRequest = requestAnimationFrame(advance);
    };
    advance();
  };
  return { progress, start, finish };
}
