// Tests a compiled program, and stops at its first failure. It explains nothing, so a candidate fix can use it cheaply.
import type { Module } from "../library/module.ts";
import type { Executable } from "./compile/compile.ts";
import type { Advice, Tried } from "./report.ts";
import { FUEL, runInSandbox, type SandboxRun, type UndefinedBehaviour } from "./run/sandbox.ts";
import type { TestCase } from "./testing/cases.ts";
import { type Phase, type Plan, phasesOf } from "./testing/phases.ts";
import { Tester } from "./testing/tester.ts";
import type { Failure } from "./testing/trial.ts";

/** More rounds would catch rarer faults, and keep every right program waiting longer. */
const PLAN: Plan = { seed: 1, rounds: 40, tinyCells: 9, pruning: false };

/** What one phase, or the shrinking, may use. More would try a slow program on more, and keep its author waiting. */
const PHASE_FUEL = 3 * FUEL;
const QUICK_FUEL = FUEL / 20;

export interface TestResult {
  readonly tried: Tried;
  /** Absent if it passed. It is not yet shrunk. */
  readonly failed?: { readonly phase: Phase; readonly failure: Failure<SandboxRun> };
  readonly advice: readonly Advice[];
}

export interface TestOptions {
  /** Inputs that another version of the program failed. They run before all others, and are not counted in `tried`. */
  readonly first?: readonly (readonly TestCase[])[];
  /** Hears how many cases have passed so far. */
  readonly onCases?: (cases: number) => void;
}

/** `onRun` hears of every run. */
export function sandboxTester(
  solver: Module,
  executable: Executable,
  onRun?: (run: SandboxRun) => void,
): Tester<SandboxRun> {
  let used = 0;
  const runner = async (input: string, quick: boolean): Promise<SandboxRun> => {
    const run = await runInSandbox(executable, input, { fuel: quick ? QUICK_FUEL : FUEL });
    used += run.fuel;
    onRun?.(run);
    return run;
  };
  return new Tester(solver, runner, () => {
    const before = used;
    return { isSpent: () => used - before > PHASE_FUEL };
  });
}

export async function testProgram(
  solver: Module,
  executable: Executable,
  { first = [], onCases }: TestOptions = {},
): Promise<TestResult> {
  const undefinedOn = new Map<number | undefined, UndefinedBehaviour>();
  let counts = false;
  const tester = sandboxTester(solver, executable, (run) => {
    for (const found of counts ? run.undefinedBehaviour : []) {
      if (!undefinedOn.has(found.line)) undefinedOn.set(found.line, found);
    }
  });

  let tried: Tried = { everyBoardUpTo: 0, cases: 0, slowCases: 0 };
  const reopensOn = executable.map.functions.find((each) => each.reopensOn)?.reopensOn;
  const advice: Advice[] = reopensOn ? [{ code: "freopen", line: reopensOn }] : [];
  const known: Phase = { name: "traps", inputs: () => first, lineEnd: "\n", timeout: "skip" };
  for (const phase of [known, ...phasesOf(solver, PLAN)]) {
    counts = phase !== known && !phase.stricterThanJudge;
    const { failure, passed, complete } = await tester.run(phase, (cases) => {
      if (counts) tried = { ...tried, cases: tried.cases + cases };
      onCases?.(tried.cases);
    });
    if (phase.name === "tiny" && complete && !failure) tried = { ...tried, everyBoardUpTo: PLAN.tinyCells };
    if (phase.name === "parity") tried = { ...tried, slowCases: passed };
    if (!failure) continue;
    if (phase.name === "trailing_spaces" || phase.name === "crlf") advice.push({ code: phase.name });
    else return { tried, failed: { phase, failure }, advice: [] };
  }
  return { tried, advice: [...undefinedOn.values(), ...advice] };
}
