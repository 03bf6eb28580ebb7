// Runs a program and its fixed version on the failing input, and finds the first thing that goes differently.
// The two have the same variables, so the fixed one says what a value should have been.
import type { ProgramMap } from "../instrument/program-map.ts";
import type { Difference } from "../report.ts";
import { callText, type Event, type Trace, valuesAt, valueText } from "../run/trace.ts";

export interface Traced {
  readonly map: ProgramMap;
  readonly trace: Trace;
}

/** What an event does, and with which result. Two runs are in step while they do the same things. */
function describe(map: ProgramMap, event: Event): { what: string; result: string } | undefined {
  if (event.kind === "store") {
    const { name = "", isChar = false } = map.stores[event.site] ?? {};
    return name ? { what: name, result: valueText(event.value, isChar) } : undefined;
  }
  if (event.kind === "enter" && event.call) return { what: `call ${event.call.id}`, result: callText(map, event.call) };
  return event.kind === "condition" ? { what: "condition", result: String(event.outcome) } : undefined;
}

/** `originalLine` gives the user's line for a line of the fixed text, or nothing if that line is new. */
export function firstDifference(
  faulty: Traced,
  fixed: Traced,
  originalLine: (line: number) => number | undefined,
): Difference | undefined {
  const stepsOf = ({ map, trace }: Traced, lineOf: typeof originalLine) =>
    trace.events.flatMap((event) => {
      const [line, step] = [lineOf(event.line), describe(map, event)];
      return line && step ? { ...step, line, event } : [];
    });
  const right = stepsOf(fixed, originalLine);
  for (const [index, { what, result, line, event }] of stepsOf(faulty, (same) => same).entries()) {
    const other = right[index];
    // From here on they do different things, so their values cannot be compared.
    if (other?.what !== what || other.line !== line) return undefined;
    if (other.result === result) continue;
    if (event.kind === "store") return { event: "store", line, name: what, value: result, fixed: other.result };
    if (event.kind === "enter")
      return { event: "call", line: event.call?.calledOn || line, call: result, fixed: other.result };
    const values = valuesAt(faulty.map, event);
    // An edit that adds or drops a part of a condition moves its other parts, which are then not the same comparison.
    const names = (list: typeof values): string => list.map(({ name }) => name).join();
    const isSame = names(values) === names(valuesAt(fixed.map, other.event));
    return isSame ? { event: "condition", line, outcome: result === "true", values } : undefined;
  }
  return undefined;
}
