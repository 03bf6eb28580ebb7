import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkerClient } from "../../../web/src/worker/client.ts";
import { createLatestRequest } from "../../../web/src/worker/latest.ts";

let workers = [];
let client: WorkerClient;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  workers = [];
  client = new WorkerClient(() => {
    const worker = { postMessage: vi.fn(), terminate: vi.fn(), say: (data) => worker.onmessage?.({ data }) };
    workers.push(worker);
    return worker;
  });
});

afterEach(() => vi.useRealTimers());

function start() {
  const [updates, work] = [[], new AbortController()];
  return { updates, work, outcome: client.run("judge", "", (update) => updates.push(update), work.signal) };
}

test("each job gets its own updates, and none once it is stopped", async () => {
  const [first, second] = [start(), start()];
  workers[0].say({ kind: "update", id: 0, update: "early" });
  first.work.abort();
  workers[0].say({ kind: "update", id: 0, update: "late" });
  workers[0].say({ kind: "update", id: 1, update: "other" });
  workers[0].say({ kind: "done", id: 1 });
  expect([first.updates, second.updates]).toEqual([["early"], ["other"]]);
  expect([await first.outcome, await second.outcome]).toEqual(["stopped", "done"]);
  expect(workers[0].postMessage).toHaveBeenCalledWith({ kind: "stop", id: 0 });
});

test("a worker that fails before it is ready failed to load, and the next job gets a new one", async () => {
  const { outcome } = start();
  workers[0].onerror({});
  expect(await outcome).toBe("load");
  expect(workers[0].terminate).toHaveBeenCalled();
  start();
  expect(workers).toHaveLength(2);
});

test("silence is a crash only while there is work", async () => {
  start();
  workers[0].say({ kind: "ready" });
  workers[0].say({ kind: "done", id: 0 });
  vi.advanceTimersByTime(600_000);
  const { outcome } = start();
  vi.advanceTimersByTime(9000);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(3000);
  expect(await outcome).toBe("crash");
});

test("a browser that refuses to make a worker is a failure to load", async () => {
  client = new WorkerClient(() => {
    throw new Error("refused");
  });
  expect(await start().outcome).toBe("load");
});

test("the latest request wins, however the worker's answers arrive", async () => {
  const [request, updates] = [createLatestRequest(), []];
  const run = () => client.run("judge", "", (update) => updates.push(update), request.begin());
  const outcomes = [run(), run()];
  for (const id of [1, 0]) {
    workers[0].say({ kind: "update", id, update: id });
    workers[0].say({ kind: "done", id });
  }
  outcomes.push(run());
  request.cancel();
  expect(updates).toEqual([1]);
  expect(await Promise.all(outcomes)).toEqual(["stopped", "done", "stopped"]);
});
