// The worker's entry point. It loads the small module at once, and the whole engine when a job first needs it.

import createCore from "#core";
import createEngine from "#engine";
import type { FromWorker, StartJob, ToWorker } from "./protocol.ts";
import { createCoreRunner, createJobRunner, isCoreJob, type JobRunner } from "./runner.ts";

const send = (message: FromWorker): void => postMessage(message);
const fail = (error: unknown): void => send({ kind: "failed", detail: String(error) });

const core = createCore().then((module) => createCoreRunner(module, send));
/** Gives nothing if the download fails. The first screen goes on working, and the next job tries again. */
let whole: Promise<JobRunner | undefined> | undefined;

async function loadWhole(): Promise<JobRunner | undefined> {
  send({ kind: "loading" });
  const engine = await createEngine().catch(console.error);
  if (!engine) whole = undefined;
  await core;
  send({ kind: "ready" });
  return engine ? createJobRunner(engine, send) : undefined;
}

function runnerFor(job: StartJob): Promise<JobRunner | undefined> {
  if (isCoreJob(job)) return core;
  whole ??= loadWhole();
  return whole;
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "stop") {
    for (const runner of [core, whole]) runner?.then((receive) => receive?.(data)).catch(fail);
  } else {
    runnerFor(data)
      .then((receive) => (receive ? receive(data) : send({ kind: "unavailable", id: data.id })))
      .catch(fail);
  }
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
core.then(() => {
  if (!whole) send({ kind: "ready" });
}, fail);
