// A token bucket. A larger burst keeps up with longer runs of calls, but must refill more slowly to stay under the limit.
const BURST = 30;
const REFILL_MS = 500;

/**
 * Wraps `action` so that it runs at once while calls are few, and at most 90 times in any 30 seconds: Safari throws
 * at the hundredth change of address. A call that has to wait is never lost.
 */
export function rateLimited(action: () => void): () => void {
  let spent = 0;
  let waiting = false;
  const refill = (): void => {
    if (--spent > 0) setTimeout(refill, REFILL_MS);
    if (waiting) call();
  };
  const call = (): void => {
    waiting = spent >= BURST;
    if (waiting) return;
    if (spent++ === 0) setTimeout(refill, REFILL_MS);
    action();
  };
  return call;
}
