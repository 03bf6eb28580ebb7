// Whole pages in Node, each with its own storage and its own instance of the real solver.

import { signal } from "@preact/signals";
import { createPage } from "../../web/src/app/page.ts";
import { createJobRunner } from "../../web/src/worker/runner.ts";
import { makeProfile, Tab } from "./browsers.ts";
import { loadEngine } from "./engine.ts";

function workerInProcess(engine) {
  const worker = { postMessage: createJobRunner(engine, (data) => worker.onmessage({ data: structuredClone(data) })) };
  return worker;
}

/** Without `solver`, the page's jobs never start, which suits tests that make hundreds of pages. */
export async function makePage({
  address = "https://school.test/",
  languages = ["en"],
  tab = new Tab(makeProfile(), new URL(address).hash.slice(1)),
  solver = true,
} = {}) {
  const engine = solver && (await loadEngine());
  const { store, database } = tab.profile;
  return createPage({
    spawnWorker: () => (engine ? workerInProcess(engine) : { postMessage() {}, terminate() {} }),
    store,
    database,
    ...tab.connect(),
    languages,
    systemTheme: signal("light"),
    address,
    copyOrigin: {},
  });
}
