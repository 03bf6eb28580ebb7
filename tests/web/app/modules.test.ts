import { Signal } from "@preact/signals";
import { expect, test } from "vitest";

// All but the two entry points. There is no document here, so a module that reached for one would throw.
const modules = import.meta.glob(["../../../web/src/**/*.{ts,tsx}", "!**/main.tsx", "!**/worker.ts"]);
const sources = import.meta.glob("../../../web/src/**/*.{ts,tsx}", { eager: true, query: "?raw", import: "default" });
const filesMatching = (pattern) =>
  Object.keys(sources).filter((path) => !/main\.tsx$|worker\.ts$/.test(path) && pattern.test(sources[path]));

test("every module can be imported outside a browser, and exports no signal", async () => {
  expect(Object.keys(modules).length).toBeGreaterThan(100);
  for (const [path, load] of Object.entries(modules)) {
    expect(
      Object.values(await load()).filter((value) => value instanceof Signal),
      path,
    ).toEqual([]);
  }
});

test("no module keeps state of its own", () => {
  const state = /^(export )?(let |const \w+(: [^=]+)? = (signal|computed|new (Map|Set|AbortController))\b)|^effect\(/m;
  expect(filesMatching(state)).toEqual([]);
});
