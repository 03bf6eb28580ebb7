// The messages between the page and its worker. Their types follow from the jobs, and the jobs' from the bindings.
import type { Updates } from "./jobs/job.ts";
import type * as jobs from "./jobs.ts";

export type JobName = keyof typeof jobs;
export type RequestOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type UpdateOf<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Updates<infer Update> ? Update : never;

export interface StartJob<Name extends JobName = JobName> {
  kind: "start";
  id: number;
  name: Name;
  request: RequestOf<Name>;
}

export type ToWorker = StartJob | { kind: "stop"; id: number };

export type FromWorker =
  | { kind: "ready" }
  /** It is fetching a module, and may be silent until it is ready again. */
  | { kind: "loading" }
  /** The module that this job needs could not be fetched. */
  | { kind: "unavailable"; id: number }
  | { kind: "update"; id: number; update: UpdateOf<JobName> }
  | { kind: "done"; id: number }
  | { kind: "failed"; detail: string };
