// One run of a program on some tests, judged as a judge would.
import type { Comparison, Module } from "../../library/module.ts";
import { inputOf, lettersOf, type TestCase } from "./cases.ts";

/** In bytes. No input here has answers of a hundredth of this. */
export const MAX_OUTPUT = 1 << 20;

export interface Run {
  readonly ending: "exit" | "crash" | "timeout" | "flood";
  readonly output: Uint8Array;
  /** If the runner counts it. */
  readonly fuel?: number;
}

/**
 * Runs the program: in the sandbox for `check` and the page, or as a process for `stress`. A `quick` run may have a
 * shorter time limit, since its time-out is no verdict.
 */
export type Runner<R extends Run> = (input: string, quick: boolean) => Promise<R>;

/** A limit on effort: fuel in the sandbox, and seconds for a process. */
export interface Budget {
  isSpent(): boolean;
}

export interface Failure<R extends Run> {
  readonly kind: Exclude<Run["ending"], "exit"> | "wrong";
  readonly tests: readonly TestCase[];
  readonly input: string;
  readonly run: R;
  readonly comparison: Comparison;
}

/** Gives nothing if the program passes these tests. */
export type Trial<R extends Run> = (tests: readonly TestCase[], quick?: boolean) => Promise<Failure<R> | undefined>;

/** `layOut` changes the input, for instance its line ends. */
export function trialOf<R extends Run>(solver: Module, runner: Runner<R>, layOut = (input: string) => input): Trial<R> {
  return async (tests, quick = false) => {
    const input = layOut(inputOf(tests));
    const run = await runner(input, quick);
    const comparison = solver.compareOutput(lettersOf(tests), run.output);
    if (run.ending === "exit" && comparison.matches) return undefined;
    return { kind: run.ending === "exit" ? "wrong" : run.ending, tests, input, run, comparison };
  };
}

/** The places of the tests most likely to fail by themselves: those answered wrongly, then the first not answered. */
export function suspectsOf({ tests, comparison }: Failure<Run>): number[] {
  return [...new Set([...comparison.differing, Math.min(comparison.answers, tests.length - 1)])];
}
