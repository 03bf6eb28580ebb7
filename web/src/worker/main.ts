// Runs the jobs in turn, a slice each, and reads its messages between slices.
import createEngine, { type MainModule } from "#engine";
import { jobs } from "./jobs.ts";
import type { FromWorker, Job, ToWorker } from "./protocol.ts";

const running = new Map<number, Generator<unknown, void, void>>();
const loading = createEngine();
/** A message to itself lets others through, without the delay that a timer has. */
const turns = new MessageChannel();
let turnIsDue = false;

const send = (message: FromWorker): void => postMessage(message);
const fail = (error: unknown): void => send({ kind: "failed", detail: String(error) });

function askForTurn(): void {
  if (turnIsDue || running.size === 0) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

function takeTurn(): void {
  turnIsDue = false;
  const [first] = running;
  if (!first) return;
  const [id, job] = first;
  running.delete(id);
  const { done, value } = job.next();
  if (!done) running.set(id, job);
  send(done ? { kind: "done", id } : { kind: "update", id, update: value });
  askForTurn();
}

function receive(engine: MainModule, message: ToWorker): void {
  if (message.kind === "start") {
    const job = jobs[message.name] as Job<unknown, unknown>;
    running.set(message.id, job(engine, message.request));
    askForTurn();
  } else {
    running.get(message.id)?.return();
    running.delete(message.id);
  }
}

// An exception in a turn reaches the page as the worker's `error` event.
turns.port1.onmessage = takeTurn;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  loading.then((engine) => receive(engine, data)).catch(fail);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
loading.then(() => send({ kind: "ready" }), fail);
