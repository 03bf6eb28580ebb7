// A false YES: finds the walk that the program accepted, and what is wrong with it.
// A program accepts by doing something in its search that it never does when it answers NO: it sets a flag, or returns
// a value. The probes show what that is.
import type { ProgramMap } from "../instrument/instrument.ts";
import type { Finding, Position } from "../report.ts";
import { type ConditionEvent, type Event, type Trace, valuesOnLine } from "../run/trace.ts";
import { puzzleOf } from "../testing/cases.ts";
import { type Explanation, saidYes, type Traces } from "./evidence.ts";
import {
  distance,
  positionOfLetter,
  reversed,
  type Search,
  samePosition,
  type Tree,
  treeOf,
  walkTo,
} from "./search.ts";

/** With fewer, something could be missing from them by chance. */
const LEAST_NO_SEARCHES = 5;

/** A name for what an event does that could carry an answer out of the search. */
function effectOf(map: ProgramMap, search: Search, event: Event): string | undefined {
  if (event.kind === "leave" && event.call?.id === search.id) return `return ${Math.sign(event.result)}`;
  if (event.kind === "write") return `print ${/y/i.test(event.text)}`;
  if (event.kind !== "store" || map.stores[event.site]?.isElement) return undefined;
  return `store ${event.site} ${Math.sign(event.value)}`;
}

/** Gives a test for what the program never does when it answers NO; or nothing, if the probes cannot tell. */
export function acceptingEffects({ map, probes }: Traces, search: Search): ((event: Event) => boolean) | undefined {
  const noSearches = probes
    .filter(({ trace }) => trace.complete && trace.run.ending === "exit" && !saidYes(trace))
    .map(({ test, trace }) => ({ trace, tree: treeOf(search, trace, test, 0) }))
    .filter(({ tree }) => tree.calls.length > 0);
  if (noSearches.length < LEAST_NO_SEARCHES) return undefined;
  const harmless = new Set<string | undefined>([undefined]);
  for (const { trace } of noSearches) for (const event of trace.events) harmless.add(effectOf(map, search, event));
  return (event) => !harmless.has(effectOf(map, search, event));
}

/** Gives a function that finds the event at which a run accepted, or -1. */
function acceptanceFinder(evidence: Traces, search: Search): ((trace: Trace, tree: Tree) => number) | undefined {
  const accepts = acceptingEffects(evidence, search);
  return accepts && (({ events }, { owners }) => events.findIndex((event, at) => owners[at] !== -1 && accepts(event)));
}

type WalkFinding = Extract<Finding, { readonly walk: unknown }>;

/** Where cells are numbered row after row, a step off one side of the board comes back in at the other. */
function unwrapped(walk: Position[], cols: number): Position[] {
  for (const [step, to] of walk.entries()) {
    const from = walk[step - 1] ?? to;
    const change = (to.row - from.row) * cols + to.col - from.col;
    if (to.row !== from.row && Math.abs(change) === 1) return walk.with(step, { ...from, col: from.col + change });
  }
  return walk;
}

/** Nothing if the walk is a right answer. */
export function judgeWalk(
  { solver, test }: Traces,
  kind: WalkFinding["kind"],
  taken: Position[],
): WalkFinding | undefined {
  const walk = unwrapped(taken, puzzleOf(test).rows[0]?.length ?? 0);
  const checked = solver.checkWalk(test.text, walk);
  // To accept a walk that ends elsewhere is a fault whether or not it crossed D on the way.
  const endsAtDoor = walk.slice(-1).some((at) => samePosition(at, positionOfLetter(test, "D")));
  const { fault, step } =
    checked.fault === "through_door" && !endsAtDoor
      ? ({ fault: "not_at_door", step: walk.length - 1 } as const)
      : checked;
  if (fault === "none") return undefined;
  const named = fault === "revisits" || fault === "through_door" || fault === "off_board" || fault === "wrong_time";
  return { code: named ? fault : "unknown", kind, fault, walk, step, values: [] };
}

export function explainFalseYes(evidence: Traces, search: Search): Explanation | undefined {
  const { map, test, trace, first, probes } = evidence;
  const findAcceptance = acceptanceFinder(evidence, search);
  const tree = treeOf(search, trace, test, first);
  const accepted = findAcceptance?.(trace, tree) ?? -1;
  const call = tree.owners[accepted];
  if (!findAcceptance || call === undefined) return undefined;

  // Some searches see the door from the cell before it, and never call themselves on it.
  const gaps = probes.flatMap((probe) => {
    const probed = treeOf(search, probe.trace, probe.test, 0);
    const at = probed.calls[probed.owners[findAcceptance(probe.trace, probed)] ?? -1]?.at;
    return at ? distance(at, positionOfLetter(probe.test, "D")) : [];
  });
  const door = positionOfLetter(test, "D");
  const walk = walkTo(tree, call);
  const looksAhead = gaps.filter((gap) => gap === 1).length > gaps.length / 2;
  if (looksAhead && distance(walk.at(-1) ?? door, door) === 1) walk.push(door);

  const finding = search.backwards
    ? judgeWalk({ ...evidence, test: reversed(test) }, "accepted_walk", walk.reverse())
    : judgeWalk(evidence, "accepted_walk", walk);
  if (!finding) return undefined;
  const own = [...trace.events.keys()].filter(
    (index) => index < accepted && tree.owners[index] === call && trace.events[index]?.kind === "condition",
  );
  // Reading a flag that is set only passes on what a comparison before it decided.
  const compares = (index: number): boolean => {
    const { site, values } = trace.events[index] as ConditionEvent;
    return !(map.conditions[site]?.kind === "flag" && values.length === 1 && values[0] === 1);
  };
  const tested = own.findLast(compares) ?? -1;
  const event = tested < 0 ? accepted : tested;
  const line = trace.events[event]?.line ?? 0;
  return { finding: { ...finding, line, values: valuesOnLine(map, trace, event) }, event };
}
