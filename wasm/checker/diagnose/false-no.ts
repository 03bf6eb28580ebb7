// A false NO: finds the call in which the search lost a real path, and the test that lost it.
// A test is blamed only after an experiment: the program runs again with that one test forced the other way, and the
// search is seen to go on along the path. This is "predicate switching", with the solver to say what going on means.
import type { ConditionSite } from "../instrument/instrument.ts";
import type { Finding, Position } from "../report.ts";
import { type ConditionEvent, type Event, type Trace, traceRun, valuesAt, valuesOnLine } from "../run/trace.ts";
import { puzzleOf } from "../testing/cases.ts";
import { type Evidence, type Explanation, saidYes } from "./evidence.ts";
import { findLostAnswer } from "./lost-answer.ts";
import {
  endOfReading,
  firstOutput,
  positionOfLetter,
  type Search,
  samePosition,
  type Tree,
  treeOf,
  walkTo,
} from "./search.ts";

type LostPathFinding = Extract<Finding, { readonly kind: "lost_path" }>;

/** Each costs a traced run. One call makes some 30 tests. */
const MOST_EXPERIMENTS = 120;
const NOWHERE: Position = { row: -1, col: -1 };

/** Forcing a flag or a function's result only shows that some earlier test mattered, so those are tried last. */
const RANK: Record<ConditionSite["kind"], number> = { arithmetic: 0, lookup: 0, result: 1, flag: 2 };

const rankOf = ({ executable, trace }: Evidence, event: number): number =>
  RANK[executable.map.conditions[(trace.events[event] as ConditionEvent).site]?.kind ?? "flag"];

interface Experiment<Seen> {
  readonly event: number;
  readonly seen: Seen;
}

/**
 * Forces each of the `suspects` in turn, until `observe` sees what it looks for. If none does it alone, two tests may
 * share the fault, so each is tried again with the tests that then follow it in the same call.
 */
async function experiment<Seen>(
  evidence: Evidence,
  suspects: readonly number[],
  observe: (trace: Trace, forced: number) => Seen | undefined,
): Promise<Experiment<Seen> | undefined> {
  const { executable, failure, trace } = evidence;
  const pairs: [number, number][] = [];
  const tries = suspects.slice(0, MOST_EXPERIMENTS).toSorted((a, b) => rankOf(evidence, a) - rankOf(evidence, b));
  for (const event of tries) {
    const forced = await traceRun(executable, failure.input, [event]);
    const seen = observe(forced, event);
    if (seen !== undefined) return { event, seen };
    const { call, line } = trace.events[event] as Event;
    const next = forced.events.slice(event + 1, event + 4);
    for (const [offset, each] of next.entries()) {
      if (each.kind === "condition" && each.call?.id === call?.id && each.line >= line)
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
function conditionsIn({ events }: Trace, { owners }: Tree, call: number, from: number, to: number): number[] {
  return [...events.keys()]
    .slice(from, to)
    .filter((index) => events[index]?.kind === "condition" && owners[index] === call);
}

/** The line that marked the cell, if this test read a mark that an abandoned branch left on it; 0 if that is unknown. */
function staleMark({ executable, trace }: Evidence, tree: Tree, event: number, cell: Position): number | undefined {
  const { site, element, outcome } = trace.events[event] as ConditionEvent;
  const abandoned = tree.calls.some(
    ({ at }, call) => samePosition(at, cell) && (tree.spans[call]?.to ?? event) < event,
  );
  if (!abandoned || executable.map.conditions[site]?.kind !== "lookup") return undefined;
  const before = trace.events.slice(tree.spans[0]?.from, event);
  const mark = before.findLast((each) => each.kind === "store" && each.address === element);
  if (mark) return mark.line;
  // A container hides its addresses, so it must do that the same test once went the other way.
  const changed = before.some((each) => each.kind === "condition" && each.site === site && each.outcome !== outcome);
  return element === 0 && changed ? 0 : undefined;
}

/** Whether the search was ever seen to call itself on the door, at the end of a walk of T moves. */
function callsOnDoor({ probes }: Evidence, search: Search): boolean {
  return probes.some(({ test, trace }) => {
    const [tree, door, { time }] = [treeOf(search, trace, test, 0), positionOfLetter(test, "D"), puzzleOf(test)];
    return tree.calls.some(({ at }, call) => samePosition(at, door) && walkTo(tree, call).length === time + 1);
  });
}

/** Each direction in which the search was ever seen to step, and the lines of the calls that did. */
function movesOf({ probes }: Evidence, search: Search): Map<string, Set<number>> {
  const moves = new Map<string, Set<number>>();
  for (const { test, trace } of probes) {
    const { calls, spans } = treeOf(search, trace, test, 0);
    for (const [call, { parent, at }] of calls.entries()) {
      const from = calls[parent]?.at;
      if (!from) continue;
      const [direction, line] = [directionOf(from, at), trace.events[spans[call]?.from ?? -1]?.call?.calledOn ?? 0];
      moves.set(direction, (moves.get(direction) ?? new Set()).add(line));
    }
  }
  return moves;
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
      .filter((index) => trace.events[index]?.kind === "condition");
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

  const suspects = conditionsIn(trace, tree, lost.call, span.from, span.to);
  const here = tree.calls[lost.call]?.at ?? NOWHERE;
  const atDoor = lost.exits.length === 0;
  const door = positionOfLetter(test, "D");
  // A search that looks ahead accepts the door without a call on it.
  const mayAccept = atDoor || (lost.exits.some((exit) => samePosition(exit, door)) && !callsOnDoor(evidence, search));
  const lostAnswer = mayAccept ? findLostAnswer(evidence, search, tree, lost.call) : undefined;
  if (lostAnswer) {
    const { how, event, line } = lostAnswer;
    return explanation(how, event, { code: "unknown", followed: lost.path.length, confirmed: false, line });
  }

  const found = await experiment(evidence, suspects, (forced, event): Position | undefined => {
    const forcedTree = treeOf(search, forced, test, first);
    const { calls, spans } = forcedTree;
    const made = calls.findIndex(
      ({ parent, at }) => parent === lost.call && lost.exits.some((exit) => samePosition(exit, at)),
    );
    // Sparing the search a branch that it did take shows only that the branch did harm, and not where.
    const spared = tree.calls.some(
      ({ parent, at }, call) =>
        parent === lost.call && (tree.spans[call]?.from ?? 0) > event && !samePosition(calls[call]?.at ?? NOWHERE, at),
    );
    const { site } = trace.events[event] as ConditionEvent;
    const next = conditionsIn(forced, forcedTree, lost.call, event + 1, spans[made]?.from ?? forced.events.length);
    if (spared && next.some((index) => (forced.events[index] as ConditionEvent).site === site)) return undefined;
    if (made >= 0) return calls[made]?.at;
    // Forcing "has it been found?" gives a YES anywhere, and so does taking another cell for the door.
    const letters = valuesAt(executable.map, trace.events[event]).filter(({ value }) => value.startsWith("'"));
    const trivial = !atDoor && (rankOf(evidence, event) > 0 || letters.some(({ value }) => value !== "'D'"));
    // The YES must come from this call, and not from some other that the forced test set going.
    const unprovoked = calls.every(({ at }, call) => samePosition(at, tree.calls[call]?.at ?? NOWHERE));
    return mayAccept && !trivial && unprovoked && saidYes(forced) ? door : undefined;
  });

  if (found) {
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
  const moves = movesOf(evidence, search);
  const missing = lost.exits.find((exit) => !moves.has(directionOf(here, exit)));
  // Where each move has a call of its own, the missing one is often a copy of another.
  const copied = [...moves.values()].find((lines) => lines.size === 2);
  const line = missing ? (moveTableOn ?? (copied ? Math.max(...copied) : recursesOn)) : trace.events[span.to]?.line;
  const { path } = solver.findLostPath(test.text, tree.calls, missing ?? NOWHERE);
  return explanation(missing ? "never_tried" : "refused", undefined, { path, confirmed: false, ...(line && { line }) });
}

const directionOf = (from: Position, to: Position): string => `${to.row - from.row},${to.col - from.col}`;
