// Turns a failure into a small failing input, with its diagnosis.
import type { Module } from "../../library/module.ts";
import type { Executable } from "../compile/compile.ts";
import type { SandboxRun } from "../run/sandbox.ts";
import { sandboxTester } from "../test-program.ts";
import { falseYesPhase } from "../testing/phases.ts";
import type { Failure } from "../testing/trial.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";

export interface FailingCase {
  readonly failure: Failure<SandboxRun>;
  readonly diagnosis: Diagnosis;
}

/**
 * A program that miscounts its moves loses every real path, at some condition that is not at fault. A walk of the wrong
 * length that it accepts shows the fault itself, so that is looked for.
 */
async function miscountedWalk(solver: Module, executable: Executable): Promise<FailingCase | undefined> {
  const [tester, phase] = [sandboxTester(solver, executable), falseYesPhase(solver)];
  const found = (await tester.run(phase)).failure;
  if (found?.kind !== "wrong") return undefined;
  const failure = await tester.shrink(phase, found, ({ yes }) => !yes);
  const diagnosis = await diagnose(solver, executable, failure);
  return diagnosis.findings[0]?.code === "wrong_time" ? { failure, diagnosis } : undefined;
}

/** It may give another failure than the one that it was given, if that shows the fault better. */
export async function explain(
  solver: Module,
  executable: Executable,
  failure: Failure<SandboxRun>,
  tooSlow: boolean,
): Promise<FailingCase> {
  const diagnosis = await diagnose(solver, executable, failure, { tooSlow });
  const lostPath = diagnosis.findings[0]?.kind === "lost_path";
  return (lostPath && (await miscountedWalk(solver, executable))) || { failure, diagnosis };
}
