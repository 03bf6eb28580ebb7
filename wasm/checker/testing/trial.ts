// One run of a program on some tests, judged as a judge would.
import type { Comparison, Module } from "../../library/module.ts";
import { inputOf, lettersOf, type Test } from "./tests.ts";

/** In bytes. No input here has answers of a hundredth of this. */
export const MAX_OUTPUT = 1 << 20;

export interface Run {
  readonly ending: "exit" | "crash" | "timeout" | "flood";
  readonly output: Uint8Array;
  /** If the runner counts it. */
  readonly fuel?: number;
}

/**
 * Runs the program: in the sandbox for `check` and the page, or as a process for `stress`. A `brief` run may have a
 * shorter time limit, since its time-out is no verdict.
 */
export type Runner<R extends Run> = (input: string, brief: boolean) => Promise<R>;

export interface Failure<R extends Run> {
  readonly kind: Exclude<Run["ending"], "exit"> | "wrong";
  readonly tests: readonly Test[];
  readonly input: string;
  readonly run: R;
  readonly comparison: Comparison;
}

/** Gives nothing if the program passes these tests. */
export type Trial<R extends Run> = (tests: readonly Test[], brief?: boolean) => Promise<Failure<R> | undefined>;

/** `layOut` changes the input, for instance its line ends. */
export function trialOf<R extends Run>(solver: Module, runner: Runner<R>, layOut = (input: string) => input): Trial<R> {
  return async (tests, brief = false) => {
    const input = layOut(inputOf(tests));
    const run = await runner(input, brief);
    const comparison = solver.compareOutput(lettersOf(tests), run.output);
    if (run.ending === "exit" && comparison.matches) return undefined;
    return { kind: run.ending === "exit" ? "wrong" : run.ending, tests, input, run, comparison };
  };
}

/** The places of the tests most likely to fail by themselves: those answered wrongly, then the first not answered. */
export function suspectsOf({ tests, comparison }: Failure<Run>): number[] {
  return [...new Set([...comparison.differing, Math.min(comparison.answers, tests.length - 1)])];
}
