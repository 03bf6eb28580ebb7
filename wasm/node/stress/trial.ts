// One run of the program on some tests, judged as a judge would.
import { judgeInputOf } from "../../../web/src/model/puzzle.ts";
import type { Test } from "./oracle.ts";
import { type Program, type Run, runProgram } from "./program.ts";

export interface Failure {
  readonly kind: Exclude<Run["ending"], "exit"> | "wrong";
  readonly tests: readonly Test[];
  readonly input: string;
  readonly run: Run;
  /** The places of the tests whose line of output is not the right one. */
  readonly suspects: readonly number[];
}

/** Runs the tests, and gives nothing if the program passes them. */
export type Trial = (tests: readonly Test[]) => Promise<Failure | undefined>;

export function trialOf(program: Program, lineEnd: string): Trial {
  return async (tests) => {
    const input = judgeInputOf(...tests).replaceAll("\n", lineEnd);
    const run = await runProgram(program, input);
    const lines = run.output.toString().split(/\r?\n/);
    while (lines.at(-1)?.trim() === "") lines.pop();
    const suspects = tests.flatMap(({ verdict }, index) => (lines[index] === verdict ? [] : [index]));
    if (run.ending === "exit" && suspects.length === 0 && lines.length === tests.length) return undefined;
    return { kind: run.ending === "exit" ? "wrong" : run.ending, tests, input, run, suspects };
  };
}
