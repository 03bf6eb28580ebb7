// A false NO from a search that did accept a real path: finds where that result went missing on its way to the output.
import type { Event, Trace } from "../run/trace.ts";
import { saidYes, type Traces } from "./evidence.ts";
import { acceptingEffects } from "./false-yes.ts";
import { firstOutput, type Search, type Tree } from "./search.ts";

export interface LostAnswer {
  readonly how: "not_returned" | "overwritten";
  readonly event: number;
  readonly line: number;
}

/** Follows a returned value from caller to caller, as far as the search's first call. */
function droppedReturn({ events }: Trace, tree: Tree, accepted: number): LostAnswer | undefined {
  let [event, last] = [accepted, events[accepted]];
  for (let index = accepted + 1; index <= (tree.spans[0]?.to ?? 0) && last?.kind === "leave"; index++) {
    const next = events[index];
    if (next?.kind !== "leave" || next.call !== last.call?.parent) continue;
    if (Math.sign(next.result) !== Math.sign(last.result))
      return { how: "not_returned", event, line: last.call?.calledOn ?? last.line };
    [event, last] = [index, next];
  }
  return undefined;
}

/** The store that undid this one for good before the answer was printed, or -1. */
function undoing(events: readonly Event[], stored: number): number {
  const store = events[stored];
  if (store?.kind !== "store") return -1;
  let undone = -1;
  for (let index = stored + 1, end = firstOutput(events, stored); index < end; index++) {
    const each = events[index];
    if (each?.kind !== "store" || each.address !== store.address) continue;
    if (each.value === store.value) undone = -1;
    else if (undone < 0) undone = index;
  }
  return undone;
}

function overwrittenFlag({ trace: { events }, probes }: Traces, stored: number): LostAnswer | undefined {
  const [store, event] = [events[stored], undoing(events, stored)];
  if (store?.kind !== "store" || event < 0) return undefined;
  // Any local is overwritten sooner or later. This is the answer only if the program says YES exactly when it lasts.
  const lasts = ({ events: run }: Trace): boolean => {
    const same = run.findLastIndex(
      (each) => each.kind === "store" && each.site === store.site && each.value === store.value,
    );
    return same >= 0 && undoing(run, same) < 0;
  };
  const traces = probes.map(({ trace }) => trace).filter(({ complete }) => complete);
  const decides = traces.some(saidYes) && traces.every((trace) => lasts(trace) === saidYes(trace));
  return decides ? { how: "overwritten", event, line: events[event]?.line ?? 0 } : undefined;
}

/** `call` is the one in which the search completed a real path. */
export function findLostAnswer(evidence: Traces, search: Search, tree: Tree, call: number): LostAnswer | undefined {
  const { trace, probes } = evidence;
  // On a board that has a path, this program may accept and still answer NO.
  const accepts = acceptingEffects({ ...evidence, probes: probes.filter(({ test }) => !test.yes) }, search);
  for (const [index, event] of trace.events.entries()) {
    if (tree.owners[index] !== call || !accepts?.(event)) continue;
    const lost = event.kind === "leave" ? droppedReturn(trace, tree, index) : overwrittenFlag(evidence, index);
    if (lost) return lost;
  }
  return undefined;
}
