// Works on a question in slices, and lets the caller's other work run between them.
import type { Limits } from "./arguments.js";
import type { Question } from "./module.js";

/** About 10 ms. A shorter slice would notice an abort sooner, but lose more time to pauses. */
const SLICE_WORK = 1_000_000;

/** This uses a message, since browsers delay timers: by 4 ms, and by a second in a hidden tab. */
function yieldToEventLoop(): Promise<void> {
  // Node delivers a run of messages without looking at its timers, so there it is an immediate.
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  if (setImmediate) return new Promise((resolve) => setImmediate(resolve));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Arguments were checked before, so an error here is a fault of the solver's own. */
function resultOf<Result>(json: string): Result {
  const result = JSON.parse(json);
  if (result.error) throw Object.assign(new Error(result.error.message), { code: result.error.code });
  return result;
}

/** Deletes the question when done. Only its own slices count towards its time limit, not those of other calls. */
export async function think<Result>(question: Question, limits: Limits, signal?: AbortSignal): Promise<Result> {
  let workLeft = limits.workLimit;
  let millisecondsLeft = limits.timeLimit * 1000;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const began = performance.now();
      const { json, finished, work } = question.advance(Math.min(SLICE_WORK, workLeft));
      workLeft -= work;
      millisecondsLeft -= performance.now() - began;
      if (finished || workLeft < 1 || millisecondsLeft <= 0) return resultOf(json);
      await yieldToEventLoop();
    }
  } finally {
    question.delete();
  }
}
