// What every part of the diagnosis looks at.
import type { Module } from "../../library/module.ts";
import type { Executable } from "../compile/compile.ts";
import type { ProgramMap } from "../instrument/program-map.ts";
import type { Finding } from "../report.ts";
import type { SandboxRun } from "../run/sandbox.ts";
import { type Trace, traceRun } from "../run/trace.ts";
import { easyTests, inputOf, TERMINATOR, type TestCase } from "../testing/cases.ts";
import type { Failure } from "../testing/trial.ts";

/** A traced run on one easy case, which shows how the program works whether or not it gets that case right. */
export interface Probe {
  readonly test: TestCase;
  readonly trace: Trace;
}

/** All that the diagnosis of a search needs. It holds no compiled program, so a test can record it. */
export interface Traces {
  readonly solver: Module;
  readonly map: ProgramMap;
  /** The last case of the failing input. Since the input is shrunk, this is the one that goes wrong. */
  readonly test: TestCase;
  readonly trace: Trace;
  /** The index of the first event that belongs to that case. */
  readonly first: number;
  readonly probes: readonly Probe[];
  /** Runs the failing input again, with the conditions at these indexes of the trace forced the other way. */
  readonly runForcing: (events: readonly number[]) => Promise<Trace>;
}

export interface Evidence extends Traces {
  readonly executable: Executable;
  readonly failure: Failure<SandboxRun>;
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
  const tests = Array.from({ length: PROBE_ROUNDS }, (_, round) => easyTests(solver, round + 1)).flat();
  const probes: Probe[] = [];
  let runaways = 0;
  for (const test of tests) {
    const trace = await traceRun(executable, inputOf([test]));
    probes.push({ test, trace });
    if (trace.run.ending !== "exit" && ++runaways === MOST_RUNAWAYS) break;
  }
  return probes;
}

const probed = new WeakMap<Executable, Probe[]>();

/** A program may be diagnosed several times, and its probes are the same each time. */
export async function probesOf(solver: Module, executable: Executable): Promise<Probe[]> {
  const probes = probed.get(executable) ?? (await probe(solver, executable));
  probed.set(executable, probes);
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
  const runForcing = (events: readonly number[]): Promise<Trace> => traceRun(executable, failure.input, events);
  const probes = await probesOf(solver, executable);
  return { solver, executable, map: executable.map, failure, test, trace, first, probes, runForcing };
}
