// A case that is right alone and wrong after another: finds the first test that goes differently in the two runs.
import { runInSandbox } from "../run/sandbox.ts";
import { type Trace, traceRun, valuesAt } from "../run/trace.ts";
import { inputOf } from "../testing/cases.ts";
import { trialOf } from "../testing/trial.ts";
import { type Evidence, type Explanation, firstEventOfLastCase } from "./evidence.ts";

const conditionsFrom = ({ events }: Trace, first: number): number[] =>
  [...events.keys()].slice(first).filter((index) => events[index]?.kind === "condition");

export async function explainLeftover(evidence: Evidence): Promise<Explanation | undefined> {
  const { solver, executable, failure, trace, first } = evidence;
  if (failure.tests.length < 2) return undefined;
  const last = failure.tests.slice(-1);
  if (await trialOf(solver, (input) => runInSandbox(executable, input))(last)) return undefined;

  const alone = await traceRun(executable, inputOf(last));
  const inAlone = conditionsFrom(alone, firstEventOfLastCase(alone, last));
  for (const [place, event] of conditionsFrom(trace, first).entries()) {
    const [after, single] = [trace.events[event], alone.events[inAlone[place] ?? -1]];
    if (after?.kind !== "condition" || single?.kind !== "condition" || after.site !== single.site) break;
    if (after.outcome === single.outcome) continue;
    const [values, valuesAlone] = [valuesAt(executable.map, after), valuesAt(executable.map, single)];
    return { finding: { code: "leftover", kind: "leftover", line: after.line, values, valuesAlone }, event };
  }
  return { finding: { code: "leftover", kind: "leftover", values: [], valuesAlone: [] } };
}
