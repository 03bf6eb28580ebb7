// A false NO: finds the call in which the search left a real path, and the condition that made it leave.
// A condition is named only after an experiment: with it forced the other way, the search is seen to go on.
import type { LostPath } from "../../library/module.ts";
import type { Finding, Position } from "../report.ts";
import { type ConditionEvent, type Trace, valuesAt, valuesOnLine } from "../run/trace.ts";
import { puzzleOf } from "../testing/cases.ts";
import { type Explanation, saidYes, type Traces } from "./evidence.ts";
import { type Experiment, experiment, rankOf } from "./experiment.ts";
import { findLostAnswer } from "./lost-answer.ts";
import {
  endOfReading,
  firstOutput,
  NOWHERE,
  positionOfLetter,
  type Search,
  samePosition,
  type Tree,
  treeOf,
  walkTo,
} from "./search.ts";

type LostPathFinding = Extract<Finding, { readonly kind: "lost_path" }>;

/** The failing run, with the call in which it left the last real path that it was on. */
interface Loss {
  readonly evidence: Traces;
  readonly search: Search;
  readonly tree: Tree;
  readonly lost: LostPath;
}

/** `event` is the one that the finding is about. It is not `confirmed` unless `more` says so. */
function explanation(
  { evidence: { map, trace }, tree, lost }: Loss,
  how: LostPathFinding["how"],
  event?: number,
  more?: Partial<LostPathFinding>,
): Explanation {
  const at = trace.events[event ?? -1];
  const { path, followed } = lost;
  const values = valuesOnLine(map, trace, event ?? -1);
  const place = at && { line: at.line, ...(at.kind === "condition" && { outcome: at.outcome }) };
  return {
    finding: { code: "gives_up", kind: "lost_path", how, path, followed, values, confirmed: false, ...place, ...more },
    event: event ?? tree.spans[lost.call]?.to,
  };
}

/** The indexes of the conditions between two events that this call worked out, itself or through a helper. */
function conditionsIn({ events }: Trace, { owners }: Tree, call: number, from: number, to: number): number[] {
  const isOwn = (index: number): boolean => events[index]?.kind === "condition" && owners[index] === call;
  return [...events.keys()].slice(from, to).filter(isOwn);
}

async function explainNoSearch(loss: Loss): Promise<Explanation> {
  const { evidence, search } = loss;
  const { trace, first } = evidence;
  const conditions = [...trace.events.keys()]
    .slice(first, firstOutput(trace.events, first))
    .filter((index) => trace.events[index]?.kind === "condition");
  const afterReading = endOfReading(trace.events, first);
  // The last ones go first. Forcing a condition that counts walls could also get past a faulty limit on their number.
  const found = await experiment(evidence, conditions.reverse(), (forced, event) => {
    const began = forced.events.some(({ call }, index) => index > event && call?.id === search.id);
    return (began && (saidYes(forced) || event > afterReading)) || undefined;
  });
  return explanation(loss, "before_search", found?.event, { confirmed: found !== undefined });
}

/** Whether the search was ever seen to call itself on the door, at the end of a walk of T moves. */
function callsOnDoor({ probes }: Traces, search: Search): boolean {
  return probes.some(({ test, trace }) => {
    const [tree, door, { time }] = [treeOf(search, trace, test, 0), positionOfLetter(test, "D"), puzzleOf(test)];
    return tree.calls.some(({ at }, call) => samePosition(at, door) && walkTo(tree, call).length === time + 1);
  });
}

/** Whether the call should have accepted the path. Some searches accept from the cell before the door. */
function shouldAccept({ evidence, search, lost }: Loss): boolean {
  const door = positionOfLetter(evidence.test, "D");
  return (
    lost.exits.length === 0 || (lost.exits.some((exit) => samePosition(exit, door)) && !callsOnDoor(evidence, search))
  );
}

/**
 * Whether forcing a condition only made the search skip a wrong branch that it had taken. The search may then reach the
 * real path. That shows that the wrong branch did harm, but the condition is not at fault.
 */
function onlySkipsBranch(
  { evidence, tree, lost }: Loss,
  forced: Trace,
  forcedTree: Tree,
  event: number,
  until: number,
): boolean {
  const skipsOne = tree.calls.some(
    ({ parent, at }, call) =>
      parent === lost.call &&
      (tree.spans[call]?.from ?? 0) > event &&
      !samePosition(forcedTree.calls[call]?.at ?? NOWHERE, at),
  );
  const { site } = evidence.trace.events[event] as ConditionEvent;
  const later = conditionsIn(forced, forcedTree, lost.call, event + 1, until);
  return skipsOne && later.some((index) => (forced.events[index] as ConditionEvent).site === site);
}

/** Whether the forced run prints YES because this call accepted its path, and not for another reason. */
function acceptsPath({ evidence, tree, lost }: Loss, forced: Trace, forcedTree: Tree, event: number): boolean {
  // Forcing "has it been found?" gives a YES anywhere, and so does taking another cell for the door.
  const letters = valuesAt(evidence.map, evidence.trace.events[event]).filter(({ value }) => value.startsWith("'"));
  const worksAnywhere =
    lost.exits.length > 0 && (rankOf(evidence, event) > 0 || letters.some(({ value }) => value !== "'D'"));
  const makesNoNewCall = forcedTree.calls.every(({ at }, call) => samePosition(at, tree.calls[call]?.at ?? NOWHERE));
  return !worksAnywhere && makesNoNewCall && saidYes(forced);
}

/** Finds a condition of the call which, forced the other way, lets the search go on. It gives the cell that it enters. */
function findRefusal(
  loss: Loss,
  suspects: readonly number[],
  mayAccept: boolean,
): Promise<Experiment<Position> | undefined> {
  const { evidence, search, lost } = loss;
  return experiment(evidence, suspects, (forced, event) => {
    const forcedTree = treeOf(search, forced, evidence.test, evidence.first);
    const next = forcedTree.calls.findIndex(
      ({ parent, at }) => parent === lost.call && lost.exits.some((exit) => samePosition(exit, at)),
    );
    if (onlySkipsBranch(loss, forced, forcedTree, event, forcedTree.spans[next]?.from ?? forced.events.length))
      return undefined;
    if (next >= 0) return forcedTree.calls[next]?.at;
    return mayAccept && acceptsPath(loss, forced, forcedTree, event) ? positionOfLetter(evidence.test, "D") : undefined;
  });
}

/** Whether this condition read a mark that an earlier branch had left on the cell, and which line had set it. */
function staleMark(
  { evidence: { map, trace }, tree }: Loss,
  event: number,
  cell: Position,
): { markedOn?: number } | undefined {
  const { site, element, outcome } = trace.events[event] as ConditionEvent;
  const wasLeft = tree.calls.some(({ at }, call) => samePosition(at, cell) && (tree.spans[call]?.to ?? event) < event);
  if (!wasLeft || map.conditions[site]?.kind !== "lookup") return undefined;
  const before = trace.events.slice(tree.spans[0]?.from, event);
  const mark = before.findLast((each) => each.kind === "store" && each.address === element);
  if (mark) return { markedOn: mark.line };
  // With a container such as a set, we cannot see which address was written. The evidence is then weaker: this
  // condition gave the other result earlier in the search, so something has changed the container.
  const changed = before.some((each) => each.kind === "condition" && each.site === site && each.outcome !== outcome);
  return element === 0 && changed ? {} : undefined;
}

function explainRefusal(loss: Loss, { event, seen }: Experiment<Position>): Explanation {
  const { evidence, tree, lost } = loss;
  const { path } = evidence.solver.findLostPath(evidence.test.text, tree.calls, seen);
  for (const cell of [seen, tree.calls[lost.call]?.at ?? NOWHERE]) {
    const mark = staleMark(loss, event, cell);
    if (mark)
      return explanation(loss, "refused", event, { code: "not_released", path, cell, confirmed: true, ...mark });
  }
  return explanation(loss, lost.exits.length === 0 ? "not_accepted" : "refused", event, { path, confirmed: true });
}

const directionOf = (from: Position, to: Position): string => `${to.row - from.row},${to.col - from.col}`;

/** No condition stood in the way. `last` is the last one that the call worked out before it gave up. */
function explainUntriedMove(loss: Loss, last: number | undefined): Explanation {
  const { evidence, search, tree, lost } = loss;
  const directions = evidence.probes.flatMap(({ test, trace }) => {
    const { calls } = treeOf(search, trace, test, 0);
    return calls.flatMap(({ parent, at }) => (calls[parent] ? directionOf(calls[parent].at, at) : []));
  });
  const here = tree.calls[lost.call]?.at ?? NOWHERE;
  const untried = lost.exits.find((exit) => !directions.includes(directionOf(here, exit)));
  const { path } = evidence.solver.findLostPath(evidence.test.text, tree.calls, untried ?? NOWHERE);
  // A move that is never made is noticed where the loop ends. Otherwise it is noticed where the call returns.
  const line = evidence.trace.events[(untried ? last : tree.spans[lost.call]?.to) ?? -1]?.line;
  return explanation(loss, untried ? "never_tried" : "refused", undefined, { path, ...(line && { line }) });
}

export async function explainFalseNo(evidence: Traces, search: Search): Promise<Explanation | undefined> {
  const { solver, test, trace, first } = evidence;
  if (!trace.complete) return undefined;
  const tree = treeOf(search, trace, test, first);
  const lost = solver.findLostPath(test.text, tree.calls, NOWHERE);
  const loss = { evidence, search, tree, lost };
  if (!trace.events.some(({ call }, index) => index >= first && call?.id === search.id)) return explainNoSearch(loss);
  const span = tree.spans[lost.call];
  if (!span) return undefined;

  const mayAccept = shouldAccept(loss);
  const lostAnswer = mayAccept ? findLostAnswer(evidence, search, tree, lost.call) : undefined;
  if (lostAnswer) {
    const { how, event, line } = lostAnswer;
    return explanation(loss, how, event, { code: "unknown", followed: lost.path.length, line });
  }
  const suspects = conditionsIn(trace, tree, lost.call, span.from, span.to);
  const refusal = await findRefusal(loss, suspects, mayAccept);
  if (refusal) return explainRefusal(loss, refusal);
  if (lost.exits.length === 0) return explanation(loss, "answer_lost", undefined, { code: "unknown" });
  return explainUntriedMove(loss, suspects.at(-1));
}
