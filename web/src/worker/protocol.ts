// What the page and its worker agree on.
import type { MainModule } from "#engine";
import type { jobs } from "./jobs.ts";

/** How long one call into the solver may take. Stop lands between calls. */
export const SLICE_SECONDS = 0.025;

/** Work for the worker. It yields an update for the page after each slice, and may be ended at any yield. */
export type Job<Request, Update> = (engine: MainModule, request: Request) => Generator<Update, void, void>;

export type JobName = keyof typeof jobs;
export type RequestOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type UpdateOf<Name extends JobName> = (typeof jobs)[Name] extends Job<never, infer Update> ? Update : never;

export type ToWorker = { kind: "start"; id: number; name: JobName; request: unknown } | { kind: "stop"; id: number };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "update"; id: number; update: unknown }
  | { kind: "done"; id: number }
  | { kind: "failed"; detail: string };
