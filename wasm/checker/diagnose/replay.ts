// The steps of a run, for a student to walk through on the board.
import type { Replay, Step } from "../report.ts";
import { callText, valuesAt } from "../run/trace.ts";
import type { Evidence } from "./evidence.ts";
import { endOfReading, firstOutput, type Search, treeOf } from "./search.ts";

/** Nobody steps through more, unless the fault lies further on. */
const MOST_STEPS = 3000;

/** From the end of the reading to the answer, widened to hold the event at `focus`. */
export function replayOf({ map, trace, test, first }: Evidence, search: Search, focus = -1): Replay {
  const { events } = trace;
  const tree = treeOf(search, trace, test, first);
  const begins = new Map(tree.spans.map(({ from }, call) => [from, call]));
  const ends = new Set(tree.spans.map(({ to }) => to));
  const from = Math.min(
    Math.max(endOfReading(events, first), first),
    tree.spans[0]?.from ?? Infinity,
    focus < first ? Infinity : focus,
  );
  const to = Math.max(
    firstOutput(events, first),
    tree.spans.findLast(({ to: end }) => end < events.length)?.to ?? 0,
    focus,
  );

  const steps: Step[] = [];
  let focused: number | undefined;
  for (const [offset, event] of events.slice(from, to + 1).entries()) {
    const index = from + offset;
    if (steps.length >= MOST_STEPS && index > focus)
      return { steps, ...(focused !== undefined && { focus: focused }), complete: false };
    const { line, call } = event;
    const at = tree.calls[begins.get(index) ?? -1]?.at;
    if (at) {
      steps.push({ event: "enter", line, at, call: call ? callText(map, call) : "" });
    } else if (ends.has(index)) {
      steps.push({ event: "leave", line });
    } else if (event.kind === "condition") {
      const column = map.conditions[event.site]?.column ?? 0;
      steps.push({ event: "test", line, column, outcome: event.outcome, values: valuesAt(map, event) });
    }
    if (index === focus && steps.length > 0) focused = steps.length - 1;
  }
  return { steps, ...(focused !== undefined && { focus: focused }), complete: trace.complete };
}
