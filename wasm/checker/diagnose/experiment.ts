// Runs the program again with one condition forced the other way, to see whether that condition matters.
// The literature calls this "predicate switching".
import type { ConditionSite } from "../instrument/program-map.ts";
import type { ConditionEvent, Event, Trace } from "../run/trace.ts";
import type { Traces } from "./evidence.ts";

/** Each costs a traced run. One call of a search has some 30 conditions. */
const MOST_EXPERIMENTS = 120;

/** Forcing a flag or a function's result only shows that some earlier condition mattered, so those are tried last. */
const RANK: Record<ConditionSite["kind"], number> = { arithmetic: 0, lookup: 0, result: 1, flag: 2 };

/** 0 if the condition decides something itself, and more if it only passes on an earlier decision. */
export const rankOf = ({ map, trace }: Traces, event: number): number =>
  RANK[map.conditions[(trace.events[event] as ConditionEvent).site]?.kind ?? "flag"];

export interface Experiment<Seen> {
  readonly event: number;
  readonly seen: Seen;
}

/**
 * Forces each of the `suspects` in turn, until `observe` sees what it looks for. Two conditions may share the fault.
 * So if none does it alone, each is tried again together with one that follows it in the same call.
 */
export async function experiment<Seen>(
  evidence: Traces,
  suspects: readonly number[],
  observe: (trace: Trace, forced: number) => Seen | undefined,
): Promise<Experiment<Seen> | undefined> {
  const { trace, runForcing } = evidence;
  const pairs: [number, number][] = [];
  const tries = suspects.slice(0, MOST_EXPERIMENTS).toSorted((a, b) => rankOf(evidence, a) - rankOf(evidence, b));
  for (const event of tries) {
    const forced = await runForcing([event]);
    const seen = observe(forced, event);
    if (seen !== undefined) return { event, seen };
    const { call, line } = trace.events[event] as Event;
    for (const [offset, each] of forced.events.slice(event + 1, event + 4).entries()) {
      const follows = each.kind === "condition" && each.call?.id === call?.id && each.line >= line;
      if (follows) pairs.push([event, event + 1 + offset]);
    }
  }
  for (const pair of pairs.slice(0, MOST_EXPERIMENTS)) {
    const seen = observe(await runForcing(pair), pair[0]);
    if (seen !== undefined) return { event: pair[0], seen };
  }
  return undefined;
}
