// Test cases with their right answers. The solver makes them.
import type { Module } from "../../library/module.ts";

export interface TestCase {
  /** As in judge input: the header and the rows, each with its line end. */
  readonly text: string;
  readonly yes: boolean;
  /** The mistake that it looks for, as `tempter generate --json` names it. */
  readonly aim: string;
}

export const TERMINATOR = "0 0 0\n";

export const inputOf = (tests: readonly TestCase[]): string => tests.map(({ text }) => text).join("") + TERMINATOR;
export const answersOf = (tests: readonly TestCase[]): string =>
  tests.map(({ yes }) => (yes ? "YES\n" : "NO\n")).join("");
/** The answers as the solver takes them. */
export const lettersOf = (tests: readonly TestCase[]): string => tests.map(({ yes }) => (yes ? "Y" : "N")).join("");

export function puzzleOf({ text }: TestCase): { rows: string[]; time: number } {
  const [header = "", ...rows] = text.trimEnd().split("\n");
  return { rows, time: Number(header.split(" ")[2]) };
}

function unpack(packed: string): TestCase[] {
  return packed
    .split(";")
    .slice(0, -1)
    .map((entry) => {
      const comma = entry.indexOf(",");
      return { text: entry.slice(comma + 1), yes: entry[0] === "Y", aim: entry.slice(1, comma) };
    });
}

/** Making the cases takes longer than running a program on them, and one check tests several versions of a program. */
const made = new Map<string, readonly TestCase[]>();
/** Room for all that a check uses. `stress` can ask for any number of rounds, and needs each only once. */
const MOST_KEPT = 200;

function kept(key: string, make: () => readonly TestCase[]): readonly TestCase[] {
  const cases = made.get(key) ?? make();
  if (made.size < MOST_KEPT) made.set(key, cases);
  return cases;
}

export const generatedTests = (solver: Module, seed: number, slow = false): readonly TestCase[] =>
  kept(`seed ${seed} ${slow}`, () => unpack(solver.generatedTests(seed % 2 ** 32, slow)));
export const everyTest = (solver: Module, rows: number, cols: number): readonly TestCase[] =>
  kept(`size ${rows} ${cols}`, () => unpack(solver.everyTest(rows, cols)));
export const simplerTests = (solver: Module, { text }: TestCase): TestCase[] => unpack(solver.simplerTests(text));

/** An open 4×4 board has about this many. More would admit larger boards, on which a wasteful program times out. */
const FEW_WALKS = 3000;

/** Whether even a search with no pruning at all is quick on it, so that a time-out there is a fault of the logic. */
export const isEasy = (solver: Module, { text }: TestCase): boolean => solver.countWalks(text, FEW_WALKS) < FEW_WALKS;

/** The easy ones of a round of generated cases. */
export const easyTests = (solver: Module, seed: number): readonly TestCase[] =>
  kept(`easy ${seed}`, () => generatedTests(solver, seed).filter((test) => isEasy(solver, test)));

/** Every board of this size, with every T up to its number of free cells. That is one more than any path can have. */
export const testsWithRoom = (solver: Module, rows: number, cols: number): readonly TestCase[] =>
  kept(`room ${rows} ${cols}`, () =>
    unpack(solver.everyTest(rows, cols)).filter(
      ({ text }) => Number.parseInt(text.slice(4), 10) <= rows * cols - (text.split("X").length - 1),
    ),
  );
