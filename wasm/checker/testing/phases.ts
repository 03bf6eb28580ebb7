// What a program is tried on, in order. Small inputs come first, so the first failure is already nearly the smallest.
import type { Module } from "../../library/module.ts";
import { easyTests, everyTest, generatedTests, type TestCase, testsWithRoom } from "./cases.ts";

export type PhaseName = "tiny" | "traps" | "large" | "parity" | "pruning" | "trailing_spaces" | "crlf";

export interface Phase {
  readonly name: PhaseName;
  readonly inputs: () => Iterable<readonly TestCase[]>;
  readonly lineEnd: string;
  /**
   * What a time-out means. `fault`: the cases are easy, so if one or two alone time out, the program is stuck.
   * `too_slow`: it lacks the pruning that the cases call for. `skip`: nothing, since a right program may be slow here.
   */
  readonly timeout: "fault" | "too_slow" | "skip";
  /** The judge may accept a program that fails it. */
  readonly stricterThanJudge?: boolean;
}

export interface Plan {
  readonly seed: number;
  /** Of generated tests. */
  readonly rounds: number;
  /** Every board with at most this many cells is tried. */
  readonly tinyCells: 6 | 9;
  /** Whether to try what only stronger pruning than the textbook's can do in time. */
  readonly pruning: boolean;
}

/** More cases in a run would save start-ups, and bring a wasteful program nearer to its time limit. */
const BATCH = 512;
/** One slow case loses the others in its run, so these are few. */
const HARD_BATCH = 3;
/** More would catch rarer faults on large boards, where most of a right program's fuel goes. */
const HARD_ROUNDS = 15;

export const TINY_SIZES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [4, 2],
  [3, 3],
] as const;

/** Only cases whose answer is NO, on the smallest boards. */
export function falseYesPhase(solver: Module): Phase {
  const tests = everyTest(solver, 2, 2).filter(({ yes }) => !yes);
  return { name: "tiny", inputs: () => [tests], lineEnd: "\n", timeout: "skip" };
}

export function phasesOf(solver: Module, { seed, rounds, tinyCells, pruning }: Plan): Phase[] {
  function* tiny(sizes: readonly (readonly [number, number])[]): Generator<TestCase[]> {
    for (const [rows, cols] of sizes) {
      const tests = rows * cols <= 6 ? everyTest(solver, rows, cols) : testsWithRoom(solver, rows, cols);
      // One case alone comes first, so a program that never ends costs one run.
      if (rows * cols === 4) yield tests.slice(0, 1);
      for (let first = 0; first < tests.length; first += BATCH) yield tests.slice(first, first + BATCH);
    }
  }
  function* easy(count: number): Generator<TestCase[]> {
    for (let round = 0; round < count; round++) {
      const tests = easyTests(solver, seed + round);
      // Backwards too, so that small boards are read over what larger ones left behind.
      yield [...tests, ...tests.toReversed()];
    }
  }
  function* hard(count: number): Generator<TestCase[]> {
    for (let round = 0; round < count; round++) {
      const easyOnes = new Set(easyTests(solver, seed + round).map(({ text }) => text));
      const tests = generatedTests(solver, seed + round).filter(({ text }) => !easyOnes.has(text));
      for (let first = 0; first < tests.length; first += HARD_BATCH) yield tests.slice(first, first + HARD_BATCH);
    }
  }
  const slow = (wanted: (aim: string) => boolean): TestCase[][] => [
    generatedTests(solver, seed, true).filter(({ aim }) => aim.startsWith("slow_") && wanted(aim)),
  ];
  const sizes = TINY_SIZES.filter(([rows, cols]) => rows * cols <= tinyCells);

  const phases: Phase[] = [
    { name: "tiny", inputs: () => tiny(sizes), lineEnd: "\n", timeout: "fault" },
    { name: "traps", inputs: () => easy(rounds), lineEnd: "\n", timeout: "fault" },
    { name: "large", inputs: () => hard(Math.min(rounds, HARD_ROUNDS)), lineEnd: "\n", timeout: "skip" },
    { name: "parity", inputs: () => slow((aim) => aim === "slow_parity"), lineEnd: "\n", timeout: "too_slow" },
    {
      name: "pruning",
      inputs: () => slow((aim) => aim !== "slow_parity"),
      lineEnd: "\n",
      timeout: "too_slow",
      stricterThanJudge: true,
    },
    { name: "trailing_spaces", inputs: () => easy(1), lineEnd: " \n", timeout: "fault", stricterThanJudge: true },
    { name: "crlf", inputs: () => easy(1), lineEnd: "\r\n", timeout: "fault", stricterThanJudge: true },
  ];
  return phases.filter(({ name }) => pruning || name !== "pruning");
}
