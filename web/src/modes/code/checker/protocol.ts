// The messages between the page and the checker's worker.
import type { Progress, Report, Unsupported } from "../../../../../wasm/checker/report.ts";

/** One of the compiler's parts, gzipped. */
export type Packed = Uint8Array<ArrayBuffer>;

export interface CheckRequest {
  readonly source: string;
  /** In the order of `PARTS`. Only a worker's first request has them. */
  readonly parts?: readonly Packed[];
}

/** `scripts`: the checker's own code did not arrive. `cannot_run`: the browser could not start or hold the compiler. */
export type CheckFailure = Unsupported | "scripts" | "cannot_run" | "crash";

export type CheckOutcome = { readonly report: Report } | { readonly failure: CheckFailure };

export type CheckReply = CheckOutcome | { readonly progress: Progress };

export const unpack = (packed: Packed): Promise<ArrayBuffer> =>
  new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
