// One run of the program on some tests, judged as a judge would.
import { judgeInputOf } from "../../../web/src/model/puzzle.ts";
import type { Oracle, Test } from "./oracle.ts";
import { type Program, type Run, runProgram } from "./program.ts";

export interface Failure {
  readonly kind: Exclude<Run["ending"], "exit"> | "wrong";
  readonly tests: readonly Test[];
  readonly input: string;
  readonly run: Run;
  /** The places of the tests that are answered wrongly, or not at all. */
  readonly suspects: readonly number[];
  /** What the output's faults suggest, in words. */
  readonly explanation: string;
}

/** Runs the tests, and gives nothing if the program passes them. */
export type Trial = (tests: readonly Test[]) => Promise<Failure | undefined>;

export function trialOf(oracle: Oracle, program: Program, lineEnd: string): Trial {
  return async (tests) => {
    const input = judgeInputOf(...tests).replaceAll("\n", lineEnd);
    const run = await runProgram(program, input);
    const { matches, suspects, explanation } = oracle.compare(tests, run.output);
    if (run.ending === "exit" && matches) return undefined;
    return { kind: run.ending === "exit" ? "wrong" : run.ending, tests, input, run, suspects, explanation };
  };
}
