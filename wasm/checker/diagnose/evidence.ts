// What every part of the diagnosis looks at.
import type { Module } from "../../library/module.ts";
import type { Executable } from "../compile/compile.ts";
import type { Finding } from "../report.ts";
import type { SandboxRun } from "../run/sandbox.ts";
import { type Trace, traceRun } from "../run/trace.ts";
import { generatedTests, inputOf, isEasy, TERMINATOR, type TestCase } from "../testing/cases.ts";
import type { Failure } from "../testing/trial.ts";

/** A traced run on one easy case, which shows how the program works whether or not it gets that case right. */
export interface Probe {
  readonly test: TestCase;
  readonly trace: Trace;
}

export interface Evidence {
  readonly solver: Module;
  readonly executable: Executable;
  readonly failure: Failure<SandboxRun>;
  /** The last case of the failing input. Since the input is shrunk, this is the one that goes wrong. */
  readonly test: TestCase;
  readonly trace: Trace;
  /** The index of the first event that belongs to that case. */
  readonly first: number;
  readonly probes: readonly Probe[];
}

/** A finding, and the index of the event that it is about. */
export interface Explanation {
  readonly finding: Finding;
  readonly event?: number;
}

/** Each round gives some 50 probes. More would tell a search's variables apart more surely, and cost a run each. */
const PROBE_ROUNDS = 4;
/** A program that runs away on this many will do so on the rest, and each such run is slow. */
const MOST_RUNAWAYS = 6;

export const saidYes = ({ run }: Trace): boolean => /yes\s*$/i.test(new TextDecoder().decode(run.output));

/** The index of the first event after the program has begun to read the last case of `tests`. */
export function firstEventOfLastCase({ events }: Trace, tests: readonly TestCase[]): number {
  const start = inputOf(tests.slice(0, -1)).length - TERMINATOR.length;
  return Math.max(
    events.findIndex((event) => event.kind === "read" && event.offset > start),
    0,
  );
}

async function probe(solver: Module, executable: Executable): Promise<Probe[]> {
  const tests = Array.from({ length: PROBE_ROUNDS }, (_, round) => generatedTests(solver, round)).flat();
  const probes: Probe[] = [];
  let runaways = 0;
  for (const test of tests.filter((each) => isEasy(solver, each))) {
    const trace = await traceRun(executable, inputOf([test]));
    probes.push({ test, trace });
    if (trace.run.ending !== "exit" && ++runaways === MOST_RUNAWAYS) break;
  }
  return probes;
}

export async function gatherEvidence(
  solver: Module,
  executable: Executable,
  failure: Failure<SandboxRun>,
): Promise<Evidence> {
  const test = failure.tests.at(-1);
  if (!test) throw new Error("A failure has at least one case.");
  const trace = await traceRun(executable, failure.input);
  const first = firstEventOfLastCase(trace, failure.tests);
  return { solver, executable, failure, test, trace, first, probes: await probe(solver, executable) };
}
