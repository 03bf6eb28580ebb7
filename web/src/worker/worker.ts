// The worker's entry point.

import createEngine from "#engine";
import type { FromWorker, ToWorker } from "./protocol.ts";
import { createJobRunner } from "./runner.ts";

const send = (message: FromWorker): void => postMessage(message);
const fail = (error: unknown): void => send({ kind: "failed", detail: String(error) });
const runner = createEngine().then((engine) => createJobRunner(engine, send));

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  runner.then((receive) => receive(data)).catch(fail);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
runner.then(() => send({ kind: "ready" }), fail);
