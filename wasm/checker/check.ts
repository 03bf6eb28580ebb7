// Checks a C or C++ program: compiles it, looks for an input that it fails, shrinks that, and explains the failure.
// It blocks its thread for seconds at a time, so call it in a worker, and stop it by ending the worker.
import { loadModule, type Module } from "../library/module.ts";
import type { Clang } from "./compile/clang.ts";
import { compile, type Executable } from "./compile/compile.ts";
import { type Diagnosis, diagnose } from "./diagnose/diagnose.ts";
import type { Advice, Progress, Report, Tried, Verdict } from "./report.ts";
import { FUEL, runInSandbox, type SandboxRun, type Slip } from "./run/sandbox.ts";
import { falseYesPhase, type Plan, phasesOf } from "./testing/phases.ts";
import { Tester } from "./testing/tester.ts";
import { answersOf } from "./testing/tests.ts";
import type { Failure } from "./testing/trial.ts";

/** More rounds would catch rarer faults, and keep every right program waiting longer. */
const PLAN: Plan = { seed: 1, rounds: 40, tinyCells: 9, pruning: false };

/** What one phase, or the shrinking, may burn. More would try a slow program on more, and keep its author waiting. */
const ALLOWANCE = 3 * FUEL;
const BRIEF_FUEL = FUEL / 20;

/** The characters of the program's output that a report holds. */
const OUTPUT_SHOWN = 2000;

const VERDICTS: Record<Failure<SandboxRun>["kind"], Verdict> = {
  wrong: "wrong_answer",
  crash: "runtime_error",
  timeout: "time_limit",
  flood: "time_limit",
};

type Tested = Omit<Report, "language" | "messages">;

/**
 * A program that miscounts its moves loses every real path, at some test that is not to blame. A walk of the wrong
 * length that it accepts shows the fault itself, so that is looked for.
 */
async function miscounting(
  solver: Module,
  executable: Executable,
  tester: Tester<SandboxRun>,
): Promise<{ smallest: Failure<SandboxRun>; diagnosis: Diagnosis } | undefined> {
  const phase = falseYesPhase(solver);
  const { failure } = await tester.run(phase);
  if (failure?.kind !== "wrong") return undefined;
  const smallest = await tester.shrink(phase, failure, ({ yes }) => !yes);
  const diagnosis = await diagnose(solver, executable, smallest, false);
  return diagnosis.findings[0]?.code === "wrong_time" ? { smallest, diagnosis } : undefined;
}

async function test(executable: Executable, onProgress: (progress: Progress) => void): Promise<Tested> {
  const solver = await loadModule();
  const slips = new Map<number | undefined, Slip>();
  let burnt = 0;
  let clean = true;
  const tester = new Tester(
    solver,
    async (input, brief) => {
      const run = await runInSandbox(executable, input, { fuel: brief ? BRIEF_FUEL : FUEL });
      burnt += run.fuel;
      for (const slip of clean ? run.slips : []) if (!slips.has(slip.line)) slips.set(slip.line, slip);
      return run;
    },
    () => {
      const before = burnt;
      return () => burnt - before > ALLOWANCE;
    },
  );

  let tried: Tried = { everyBoardUpTo: 0, cases: 0, slowCases: 0 };
  const reopensOn = executable.map.functions.find((each) => each.reopensOn)?.reopensOn;
  const advice: Advice[] = reopensOn ? [{ code: "freopen", line: reopensOn }] : [];
  for (const phase of phasesOf(solver, PLAN)) {
    clean = !phase.pastTheJudge;
    const { failure, passed, complete } = await tester.run(phase, (cases) => {
      if (clean) tried = { ...tried, cases: tried.cases + cases };
      onProgress({ doing: "testing", cases: tried.cases });
    });
    if (phase.name === "tiny" && complete && !failure) tried = { ...tried, everyBoardUpTo: PLAN.tinyCells };
    if (phase.name === "parity") tried = { ...tried, slowCases: passed };
    if (!failure) continue;
    if (phase.name === "trailing_spaces" || phase.name === "crlf") {
      advice.push({ code: phase.name });
      continue;
    }

    onProgress({ doing: "shrinking" });
    const shrunk = await tester.shrink(phase, failure);
    onProgress({ doing: "explaining" });
    const tooSlow = phase.timeout === "too_slow" && shrunk.kind === "timeout";
    const first = { smallest: shrunk, diagnosis: await diagnose(solver, executable, shrunk, tooSlow) };
    const lostPath = first.diagnosis.findings[0]?.kind === "lost_path";
    const { smallest, diagnosis } = (lostPath && (await miscounting(solver, executable, tester))) || first;
    return {
      verdict: VERDICTS[smallest.kind],
      input: smallest.input,
      expected: answersOf(smallest.tests),
      output: new TextDecoder().decode(smallest.run.output.subarray(0, OUTPUT_SHOWN)),
      ...diagnosis,
      advice: [],
      tried,
    };
  }
  return { verdict: "accepted", findings: [], advice: [...slips.values(), ...advice], tried };
}

/** Rejects with `UnsupportedProgram` if there can be no verdict. */
export async function check(
  clang: Clang,
  source: string,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Report> {
  onProgress({ doing: "compiling" });
  const { language, messages, executable } = await compile(clang, source);
  if (executable) {
    onProgress({ doing: "testing", cases: 0 });
    return { ...(await test(executable, onProgress)), language, messages };
  }
  const { line, message = "" } = messages[0] ?? {};
  const [, codePoint] = /<U\+([0-9A-F]{4,5})>/.exec(message) ?? [];
  const character = codePoint && { character: String.fromCodePoint(Number.parseInt(codePoint, 16)) };
  return {
    verdict: "compile_error",
    findings: [{ code: "syntax", kind: "syntax", message, ...character, ...(line !== undefined && { line }) }],
    advice: [],
    tried: { everyBoardUpTo: 0, cases: 0, slowCases: 0 },
    language,
    messages,
  };
}
