// A false NO: finds the call in which the search lost a real path, and the test that lost it.
// A test is blamed only after an experiment: the program runs again with that one test forced the other way, and the
// search is seen to go on along the path. This is "predicate switching", with the solver to say what going on means.
import type { TestSite } from "../instrument/instrument.ts";
import type { Finding, Position } from "../report.ts";
import { type Event, type TestEvent, type Trace, traceRun, valuesOnLine } from "../run/trace.ts";
import { type Evidence, type Explanation, saidYes } from "./evidence.ts";
import { endOfReading, firstOutput, positionOfLetter, type Search, samePosition, type Tree, treeOf } from "./search.ts";

type LostPathFinding = Extract<Finding, { readonly kind: "lost_path" }>;

/** Each costs a traced run. One call makes some 30 tests. */
const MOST_EXPERIMENTS = 120;
const NOWHERE: Position = { row: -1, col: -1 };

/** Forcing a flag or a function's result only shows that some earlier test mattered, so those are tried last. */
const RANK: Record<TestSite["kind"], number> = { arithmetic: 0, lookup: 0, result: 1, flag: 2 };

interface Experiment<Seen> {
  readonly event: number;
  readonly seen: Seen;
}

/**
 * Forces each of the `suspects` in turn, until `observe` sees what it looks for. If none does it alone, two tests may
 * share the fault, so each is tried again with the tests that then follow it in the same call.
 */
async function experiment<Seen>(
  { executable, failure, trace }: Evidence,
  suspects: readonly number[],
  observe: (trace: Trace, forced: number) => Seen | undefined,
): Promise<Experiment<Seen> | undefined> {
  const rankOf = (index: number): number =>
    RANK[executable.map.tests[(trace.events[index] as TestEvent).site]?.kind ?? "flag"];
  const pairs: [number, number][] = [];
  const tries = suspects.slice(0, MOST_EXPERIMENTS).toSorted((a, b) => rankOf(a) - rankOf(b));
  for (const event of tries) {
    const forced = await traceRun(executable, failure.input, [event]);
    const seen = observe(forced, event);
    if (seen !== undefined) return { event, seen };
    const { call, line } = trace.events[event] as Event;
    const next = forced.events.slice(event + 1, event + 4);
    for (const [offset, each] of next.entries()) {
      if (each.kind === "test" && each.call?.id === call?.id && each.line >= line)
        pairs.push([event, event + 1 + offset]);
    }
  }
  for (const pair of pairs.slice(0, MOST_EXPERIMENTS)) {
    const seen = observe(await traceRun(executable, failure.input, pair), pair[0]);
    if (seen !== undefined) return { event: pair[0], seen };
  }
  return undefined;
}

/** The indexes of the tests between two events that this call made itself, or through a helper. */
function testsOf({ events }: Trace, { owners }: Tree, call: number, from: number, to: number): number[] {
  return [...events.keys()].slice(from, to).filter((index) => events[index]?.kind === "test" && owners[index] === call);
}

/** The line that marked the cell, if this test read a mark that an abandoned branch left on it; 0 if that is unknown. */
function staleMark({ executable, trace }: Evidence, tree: Tree, event: number, cell: Position): number | undefined {
  const { site, element, outcome } = trace.events[event] as TestEvent;
  const abandoned = tree.calls.some(
    ({ at }, call) => samePosition(at, cell) && (tree.spans[call]?.to ?? event) < event,
  );
  if (!abandoned || executable.map.tests[site]?.kind !== "lookup") return undefined;
  const before = trace.events.slice(tree.spans[0]?.from, event);
  const mark = before.findLast((each) => each.kind === "store" && each.address === element);
  if (mark) return mark.line;
  // A container hides its addresses, so it must do that the same test once went the other way.
  const changed = before.some((each) => each.kind === "test" && each.site === site && each.outcome !== outcome);
  return element === 0 && changed ? 0 : undefined;
}

export async function explainFalseNo(evidence: Evidence, search: Search): Promise<Explanation | undefined> {
  const { solver, executable, test, trace, first } = evidence;
  if (!trace.complete) return undefined;
  const tree = treeOf(search, trace, test, first);
  const lost = solver.findLostPath(test.text, tree.calls, NOWHERE);
  const span = tree.spans[lost.call];

  function explanation(how: LostPathFinding["how"], event?: number, more?: Partial<LostPathFinding>): Explanation {
    const at = trace.events[event ?? -1];
    const { path, followed } = lost;
    const values = valuesOnLine(executable.map, trace, event ?? -1);
    const finding = { code: "gives_up", kind: "lost_path", how, path, followed, values, confirmed: true } as const;
    return { finding: { ...finding, ...(at && { line: at.line }), ...more }, event: event ?? span?.to };
  }

  const searched = trace.events.some(({ call }, index) => index >= first && call?.id === search.id);
  if (!searched) {
    // The last tests first, since forcing one that counts walls could also get past a faulty bound on their number.
    const answer = firstOutput(trace.events, first);
    const suspects = [...trace.events.keys()]
      .slice(first, answer)
      .filter((index) => trace.events[index]?.kind === "test");
    const afterReading = endOfReading(trace.events, first);
    const found = await experiment(evidence, suspects.reverse(), (forced, event) => {
      const began = forced.events.some(({ call }, index) => index > event && call?.id === search.id);
      return (began && (saidYes(forced) || event > afterReading)) || undefined;
    });
    return found
      ? explanation("before_search", found.event)
      : explanation("before_search", undefined, { confirmed: false });
  }
  if (!span) return undefined;

  const suspects = testsOf(trace, tree, lost.call, span.from, span.to);
  const here = tree.calls[lost.call]?.at ?? NOWHERE;
  const atDoor = lost.exits.length === 0;
  const door = positionOfLetter(test, "D");
  const found = await experiment(evidence, suspects, (forced): Position | undefined => {
    const { calls } = treeOf(search, forced, test, first);
    const made = calls.find(
      ({ parent, at }) => parent === lost.call && lost.exits.some((exit) => samePosition(exit, at)),
    );
    if (made) return made.at;
    // A search that looks ahead accepts the door without a call on it.
    const mayAccept = atDoor || lost.exits.some((exit) => samePosition(exit, door));
    return mayAccept && saidYes(forced) && isUnprovoked(forced) ? door : undefined;
  });

  /** Whether the YES came from this call, and not from some other that the forced test set going. */
  function isUnprovoked(forced: Trace): boolean {
    const { calls, spans } = treeOf(search, forced, test, first);
    return calls.every((_, call) => (spans[call]?.from ?? 0) <= (span?.to ?? 0)) && calls.length <= tree.calls.length;
  }

  const blamed = found && executable.map.tests[(trace.events[found.event] as TestEvent).site];
  // Forcing "has it been found?" gives a YES anywhere, and shows nothing.
  const trivial = blamed && RANK[blamed.kind] > 0 && samePosition(found.seen, door) && !atDoor;
  if (found && !trivial) {
    const { path } = solver.findLostPath(test.text, tree.calls, found.seen);
    for (const cell of [found.seen, here]) {
      const markedOn = staleMark(evidence, tree, found.event, cell);
      if (markedOn === undefined) continue;
      return explanation("refused", found.event, {
        code: "not_released",
        path,
        cell,
        ...(markedOn > 0 && { markedOn }),
      });
    }
    return explanation(atDoor ? "not_accepted" : "refused", found.event, { path });
  }
  if (atDoor) return explanation("answer_lost", undefined, { code: "unknown", confirmed: false });

  // No test stood in the way. Blame the table of moves only if no probe ever took a step in that direction.
  const { moveTableOn, recursesOn } = executable.map.functions[search.id] ?? {};
  const taken = new Set(
    evidence.probes.flatMap((probe) => {
      const { calls } = treeOf(search, probe.trace, probe.test, 0);
      return calls.map(({ parent, at }) => directionOf(calls[parent]?.at ?? at, at));
    }),
  );
  const missing = lost.exits.find((exit) => !taken.has(directionOf(here, exit)));
  const returnedOn = trace.events[span.to]?.line;
  const line = missing ? (moveTableOn ?? recursesOn) : returnedOn;
  const { path } = solver.findLostPath(test.text, tree.calls, missing ?? NOWHERE);
  return explanation(missing ? "never_tried" : "refused", undefined, { path, confirmed: false, ...(line && { line }) });
}

const directionOf = (from: Position, to: Position): string => `${to.row - from.row},${to.col - from.col}`;
