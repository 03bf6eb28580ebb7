// Runs that do not end well: a crash, an endless loop, or a search that is too slow.
import type { Finding } from "../report.ts";
import { runInSandbox } from "../run/sandbox.ts";
import type { Evidence, Explanation } from "./evidence.ts";
import { judgeWalk } from "./false-yes.ts";
import { type Search, treeOf, walkTo } from "./search.ts";

/** The events at the end of a run that are taken to be the loop that it is stuck in. */
const WINDOW = 2000;

/** A search that uses up the time makes about a million calls. With fewer than this, the time went somewhere else. */
const LEAST_SLOW_CALLS = 10_000;

/** A search that never ends, or leaves its arrays, has often first broken a rule of the walk. */
export function explainRunawayWalk(evidence: Evidence, search: Search): Explanation | undefined {
  const tree = treeOf(search, evidence.trace, evidence.test, evidence.first);
  const last = tree.owners.at(-1) ?? -1;
  // The last call may only have been about to refuse its cell.
  const finding = last < 0 ? undefined : judgeWalk(evidence, "runaway_walk", walkTo(tree, last).slice(0, -1));
  if (!finding || (finding.fault !== "revisits" && finding.fault !== "off_board")) return undefined;
  let call = last;
  for (let up = finding.walk.length - finding.step; up > 0; up--) call = tree.calls[call]?.parent ?? -1;
  const line = evidence.map.functions[search.id]?.recursesOn;
  const walk = finding.walk.slice(0, finding.step + 1);
  return { finding: { ...finding, walk, ...(line && { line }) }, event: tree.spans[call]?.from };
}

/** The first line of the outermost loop that was still turning. */
function loopLine({ trace, failure }: Evidence): number {
  const depthOf = ({ call }: (typeof trace.events)[number]): number => {
    let depth = 0;
    for (let caller = call; caller; caller = caller.parent) depth++;
    return depth;
  };
  const overflowed = trace.events.length > WINDOW && !trace.complete;
  const tests = overflowed ? trace.events.slice(-WINDOW).filter(({ kind }) => kind === "condition") : [];
  const [outermost] = tests.sort((a, b) => depthOf(a) - depthOf(b) || a.line - b.line);
  return outermost?.line ?? failure.run.line;
}

export function explainEnding(evidence: Evidence): Finding {
  const { ending, cause = "abort", line } = evidence.failure.run;
  if (ending !== "crash") {
    return { code: "endless", kind: "endless", how: ending === "flood" ? "output" : "loop", line: loopLine(evidence) };
  }
  if (cause !== "too_deep") return { code: "unknown", kind: "crash", cause, ...(line > 0 && { line }) };
  const innermost = evidence.trace.events.findLast(({ call }) => call && call.id === call.parent?.id)?.call;
  const recursesOn = evidence.map.functions[innermost?.id ?? -1]?.recursesOn;
  return { code: "endless", kind: "endless", how: "recursion", line: recursesOn ?? line };
}

/** For a time-out on boards of the wrong parity, by a program that answered every easy case in time. */
export async function explainSlowness(
  { solver, executable, failure }: Evidence,
  search: Search | undefined,
): Promise<Finding> {
  const textbookCalls = failure.tests.reduce((sum, { text }) => sum + solver.textbookCalls(text), 0);
  const calls = search ? (await runInSandbox(executable, failure.input, { countCallsOf: search.id })).calls : 0;
  return calls < LEAST_SLOW_CALLS
    ? { code: "unknown", kind: "too_slow" }
    : { code: "no_parity", kind: "no_parity", calls, textbookCalls };
}
