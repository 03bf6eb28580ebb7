// A few runs of a program that has passed. Each risk that needs a run is found in these, or by repeating one of them
// with something changed.
import type { Module } from "../../library/module.ts";
import type { Executable } from "../compile/compile.ts";
import { FUEL, type RunOptions, runSync, type SandboxRun } from "../run/sandbox.ts";
import { generatedTests, inputOf, isEasy, TERMINATOR } from "../testing/cases.ts";

/** A program that is too slow for this loses one sample, and no more. */
const SAMPLE_FUEL = FUEL / 20;
/** A changed run may prune less, and so take longer. Only one that takes far longer has failed. */
const CHANGED_FUEL = 5 * SAMPLE_FUEL;

/** Each has about 50 easy cases. More would find rarer risks, and keep every right program waiting longer. */
const ROUNDS = 2;

/** A variable that is set again at the end of each case is unset only in the first, so each of these runs alone. */
const FIRST_CASES = ["3 4 5\nS.X.\n..X.\n...D\n", "3 4 5\nS.X.\n..X.\n..XD\n", "2 2 1\nSD\n..\n", "2 2 3\nSD\n..\n"];

/** The largest board, with a search that must try every move along its edges from each corner; then the largest T. */
function edgeCases(): string {
  const ring = ["S.D...", ...Array<string>(4).fill(".XXXX."), "......"];
  const mirrored = ring.map((row) => [...row].reverse().join(""));
  const boards = [ring, ring.toReversed(), mirrored, mirrored.toReversed()];
  return `${boards.map((rows) => `6 6 16\n${rows.join("\n")}\n`).join("")}2 2 49\nSD\n..\n`;
}

const inputsBySolver = new WeakMap<Module, string[]>();

/** The shortest come first. */
export function sampleInputs(solver: Module): string[] {
  const round = (seed: number): string => inputOf(generatedTests(solver, seed).filter((test) => isEasy(solver, test)));
  const inputs = inputsBySolver.get(solver) ?? [
    ...[...FIRST_CASES, edgeCases()].map((cases) => cases + TERMINATOR),
    ...Array.from({ length: ROUNDS }, (_, index) => round(index + 1)),
  ];
  inputsBySolver.set(solver, inputs);
  return inputs;
}

export interface Sample {
  readonly input: string;
  readonly run: SandboxRun;
}

export class Samples {
  readonly executable: Executable;
  readonly all: readonly Sample[];

  constructor(executable: Executable, inputs: readonly string[]) {
    this.executable = executable;
    this.all = inputs
      .map((input) => ({ input, run: runSync(executable, input, { fuel: SAMPLE_FUEL }) }))
      .filter(({ run }) => run.ending === "exit");
  }

  /** Whether a sample goes differently with these options, or on another form of its input. */
  differs({ input, run }: Sample, options: RunOptions, changedInput = input): boolean {
    const changed = runSync(this.executable, changedInput, { ...options, fuel: CHANGED_FUEL });
    return changed.ending !== "exit" || changed.output.join() !== run.output.join();
  }
}
