// Recorded runs of faulty programs, so that the diagnosis of a search can be tested with no compiler.
// To record them again after a change of the instrumentation:
//
//   RECORD=1 TEST_ALL=1 node scripts/main.js test:unit recordings
import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { explainSearch } from "../../../wasm/checker/diagnose/diagnose.ts";
import type { Evidence } from "../../../wasm/checker/diagnose/evidence.ts";
import type { Trace } from "../../../wasm/checker/run/trace.ts";
import { loadModule } from "../../../wasm/library/module.ts";

/** Mutants of tests/data/submissions, and what the diagnosis must say of each. */
export const RECORDED: [string, object][] = [
  ["blog-start-unmarked.c", { code: "revisits", kind: "accepted_walk", step: 2 }],
  ["masks-through-door.c", { code: "through_door", line: 8 }],
  ["masks-wraps.c", { code: "off_board", step: 1 }],
  ["backwards-at-most.c", { code: "wrong_time", line: 13 }],
  ["padded-starts-at-one.c", { code: "wrong_time", line: 9 }],
  ["structs-spare-zero.cpp", { code: "gives_up", how: "refused", confirmed: true, outcome: true, line: 24 }],
  ["ahead-first-move-only.c", { code: "gives_up", line: 19 }],
  ["masks-result-dropped.c", { kind: "lost_path", how: "not_returned", confirmed: false, line: 15 }],
  ["ahead-result-dropped.c", { kind: "lost_path", how: "not_returned", confirmed: false, line: 19 }],
  ["blog-flag-overwritten.c", { kind: "lost_path", how: "overwritten", confirmed: false, line: 11 }],
  ["padded-no-release.c", { code: "not_released", confirmed: true, markedOn: 14 }],
  ["padded-same-move-twice.c", { code: "gives_up", how: "never_tried", confirmed: false }],
];

const fileOf = (name: string) => new URL(`../../data/traces/${name}.gz`, import.meta.url);

/** Events point at shared calls, which JSON would copy, so this uses V8's own format. */
export async function record(name: string, { map, test, trace, first, probes, runForcing }: Evidence): Promise<void> {
  const forced = new Map<string, Trace>();
  const noting = async (events: readonly number[]) => {
    forced.set(events.join(), await runForcing(events));
    return forced.get(events.join()) as Trace;
  };
  // The short probes show as much as the long ones, and keep the files small.
  const short = probes.filter((probe) => probe.trace.events.length < 400).slice(0, 130);
  const kept = { map, test, trace, first, probes: short };
  await explainSearch({ ...kept, solver: await loadModule(), runForcing: noting });
  writeFileSync(fileOf(name), gzipSync(serialize({ ...kept, forced })));
}

export async function recorded(name: string) {
  const { forced, ...kept } = deserialize(gunzipSync(readFileSync(fileOf(name))));
  const runForcing = async (events: readonly number[]): Promise<Trace> => {
    if (!forced.has(events.join())) throw new Error(`${name} has no run with ${events} forced; record it again`);
    return forced.get(events.join());
  };
  return { ...kept, solver: await loadModule(), runForcing };
}
