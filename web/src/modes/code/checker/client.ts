// The page's side of the checker's worker, which is kept between checks since the compiler is slow to start.
import type { Progress } from "../../../../../wasm/checker/report.ts";
import type { CompilerDownload } from "./download.ts";
import type { CheckFailure, CheckOutcome, CheckReply, CheckRequest } from "./protocol.ts";

export type Stage =
  Progress | { readonly doing: "starting" } | { readonly doing: "downloading"; readonly fraction: number };

export type Outcome = CheckOutcome | { readonly failure: "download" };

/** Once `signal` aborts, which ends the worker, there is no further stage and the outcome means nothing. */
export type Checker = (source: string, onStage: (stage: Stage) => void, signal: AbortSignal) => Promise<Outcome>;

/** After these the worker is in no state to go on. */
const FATAL: readonly CheckFailure[] = ["scripts", "cannot_run", "crash"];

/** Both came with Safari 16.4. The editor needs the second, to style itself under the page's security policy. */
export const browserCanCheck = (): boolean =>
  "DecompressionStream" in globalThis && globalThis.document?.adoptedStyleSheets !== undefined;

export function createChecker(download: CompilerDownload): Checker {
  let kept: Worker | undefined;

  const ask = (request: CheckRequest, onStage: (stage: Stage) => void, signal: AbortSignal): Promise<CheckOutcome> =>
    new Promise((resolve) => {
      const worker = kept ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const finish = (outcome: CheckOutcome): void => {
        signal.removeEventListener("abort", stop);
        kept = "failure" in outcome && FATAL.includes(outcome.failure) ? undefined : worker;
        worker.onmessage = worker.onerror = null;
        if (!kept) worker.terminate();
        resolve(outcome);
      };
      const stop = (): void => finish({ failure: "crash" });
      signal.addEventListener("abort", stop);
      worker.onmessage = ({ data }: MessageEvent<CheckReply>) =>
        "progress" in data ? onStage(data.progress) : finish(data);
      worker.onerror = (event) => {
        event.preventDefault();
        // A script that could not be fetched gives a bare event.
        finish({ failure: event.message ? "crash" : "scripts" });
      };
      worker.postMessage(request);
    });

  return async (source, onStage, signal) => {
    if (kept) return ask({ source }, onStage, signal);
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) onStage({ doing: "downloading", fraction });
    };
    const parts = await download.parts(onProgress, signal).catch(() => undefined);
    if (!parts || signal.aborted) return { failure: "download" };
    onStage({ doing: "starting" });
    return ask({ source, parts }, onStage, signal);
  };
}
