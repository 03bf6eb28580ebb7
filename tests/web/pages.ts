// Whole pages in Node, each with its own storage and its own instance of the real solver.

import { signal } from "@preact/signals";
import { createPage } from "../../web/src/app/page.ts";
import { createTextStore } from "../../web/src/lib/text-store.ts";
import { createJobRunner } from "../../web/src/worker/runner.ts";
import { loadEngine } from "./engine.ts";

function workerInProcess(engine) {
  const worker = { postMessage: createJobRunner(engine, (data) => worker.onmessage({ data: structuredClone(data) })) };
  return worker;
}

export async function makePage({ address = "https://school.test/", languages = ["en"], saved = new Map() } = {}) {
  const engine = await loadEngine();
  const store = { get: (key) => saved.get(key), set: (key, value) => Boolean(saved.set(key, value)) };
  return createPage({
    spawnWorker: () => workerInProcess(engine),
    store,
    textStore: createTextStore(store),
    languages,
    systemTheme: signal("light"),
    address,
    copyOrigin: {},
  });
}
