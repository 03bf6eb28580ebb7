// The dog's last move, as it plays out on the screen.
import { signal } from "@preact/signals";
import { prefersStillness } from "../../lib/motion.ts";

const MILLISECONDS = 320;

/** From 0, as the dog sets off, to 1, when the floor behind it has sunk. */
export const stride = signal(1);
let request = 0;

export function endStride(): void {
  cancelAnimationFrame(request);
  stride.value = 1;
}

export function beginStride(): void {
  endStride();
  if (prefersStillness()) return;
  const began = performance.now();
  const advance = (): void => {
    stride.value = Math.min(1, (performance.now() - began) / MILLISECONDS);
    if (stride.peek() < 1) request = requestAnimationFrame(advance);
  };
  advance();
}
