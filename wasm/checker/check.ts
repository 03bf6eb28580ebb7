// Checks a C or C++ program: compile, test, shrink, explain and fix. docs/checker-code.md is a guide to this folder.
// It blocks its thread for seconds at a time, so call it in a worker, and stop it by ending the worker.
import { loadModule, type Module } from "../library/module.ts";
import type { Clang } from "./compile/clang.ts";
import { type Compilation, compile, type Executable } from "./compile/compile.ts";
import { type Diagnosis, diagnose } from "./diagnose/diagnose.ts";
import type { CheckOptions, Report, Verdict } from "./report.ts";
import { findRisks } from "./risks/find-risks.ts";
import type { SandboxRun } from "./run/sandbox.ts";
import { sandboxTester, testProgram } from "./test-program.ts";
import { answersOf } from "./testing/cases.ts";
import { falseYesPhase } from "./testing/phases.ts";
import type { Failure } from "./testing/trial.ts";

/** The characters of the program's output that a report holds. */
const OUTPUT_SHOWN = 2000;

const VERDICTS: Record<Failure<SandboxRun>["kind"], Verdict> = {
  wrong: "wrong_answer",
  crash: "runtime_error",
  timeout: "time_limit",
  flood: "time_limit",
};

/**
 * A program that miscounts its moves loses every real path, at some test that is not to blame. A walk of the wrong
 * length that it accepts shows the fault itself, so that is looked for.
 */
async function miscounting(
  solver: Module,
  executable: Executable,
): Promise<{ smallest: Failure<SandboxRun>; diagnosis: Diagnosis } | undefined> {
  const [tester, phase] = [sandboxTester(solver, executable), falseYesPhase(solver)];
  const { failure } = await tester.run(phase);
  if (failure?.kind !== "wrong") return undefined;
  const smallest = await tester.shrink(phase, failure, ({ yes }) => !yes);
  const diagnosis = await diagnose(solver, executable, smallest, false);
  return diagnosis.findings[0]?.code === "wrong_time" ? { smallest, diagnosis } : undefined;
}

function compileError({ language, messages }: Compilation): Report {
  const { line, message = "" } = messages[0] ?? {};
  const [, codePoint] = /<U\+([0-9A-F]{4,5})>/.exec(message) ?? [];
  const character = codePoint && { character: String.fromCodePoint(Number.parseInt(codePoint, 16)) };
  return {
    verdict: "compile_error",
    findings: [{ code: "syntax", kind: "syntax", message, ...character, ...(line !== undefined && { line }) }],
    advice: [],
    risks: [],
    tried: { everyBoardUpTo: 0, cases: 0, slowCases: 0 },
    language,
    messages,
  };
}

/** Rejects with `UnsupportedProgram` if there can be no verdict. */
export async function check(
  clang: Clang,
  source: string,
  { onProgress = () => {} }: CheckOptions = {},
): Promise<Report> {
  onProgress({ doing: "compiling" });
  const compilation = await compile(clang, source);
  const { language, messages, executable } = compilation;
  if (!executable) return compileError(compilation);

  const solver = await loadModule();
  const onCases = (cases: number): void => onProgress({ doing: "testing", cases });
  onCases(0);
  const { tried, failed, advice } = await testProgram(solver, executable, { onCases });
  if (!failed) {
    const risks = findRisks(solver, compilation);
    return { verdict: "accepted", findings: [], advice, risks, tried, language, messages };
  }

  onProgress({ doing: "shrinking" });
  const shrunk = await sandboxTester(solver, executable).shrink(failed.phase, failed.failure);

  onProgress({ doing: "explaining" });
  const tooSlow = failed.phase.timeout === "too_slow" && shrunk.kind === "timeout";
  const first = { smallest: shrunk, diagnosis: await diagnose(solver, executable, shrunk, tooSlow) };
  const lostPath = first.diagnosis.findings[0]?.kind === "lost_path";
  const { smallest, diagnosis } = (lostPath && (await miscounting(solver, executable))) || first;
  return {
    verdict: VERDICTS[smallest.kind],
    input: smallest.input,
    expected: answersOf(smallest.tests),
    output: new TextDecoder().decode(smallest.run.output.subarray(0, OUTPUT_SHOWN)),
    ...diagnosis,
    advice: [],
    risks: [],
    tried,
    language,
    messages,
  };
}
