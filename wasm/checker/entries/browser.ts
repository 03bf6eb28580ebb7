// "tempter/checker" under a bundler.
import { browserThread } from "../worker/browser-thread.ts";
import { createCheck } from "./api.ts";
import type { Check } from "./types.ts";

export { CheckError } from "./api.ts";
export type * from "./types.ts";

export const check: Check = createCheck((onReply) =>
  // The build puts browser-worker.ts beside this file. The user's bundler knows a worker by this exact form.
  browserThread(new Worker(new URL("./checker-browser-worker.js", import.meta.url), { type: "module" }), onReply),
);
