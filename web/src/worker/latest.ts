/** "The latest request wins": beginning a request aborts the one before it. */
export interface LatestRequest {
  /** The signal of the new request, for `WorkerClient.run` or anything else that can be aborted. */
  begin(): AbortSignal;
  cancel(): void;
}

export function createLatestRequest(): LatestRequest {
  let current: AbortController | undefined;
  return {
    begin() {
      current?.abort();
      current = new AbortController();
      return current.signal;
    },
    cancel: () => current?.abort(),
  };
}
