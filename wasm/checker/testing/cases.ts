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

export const generatedTests = (solver: Module, seed: number, slow = false): TestCase[] =>
  unpack(solver.generatedTests(seed % 2 ** 32, slow));
export const everyTest = (solver: Module, rows: number, cols: number): TestCase[] =>
  unpack(solver.everyTest(rows, cols));
export const simplerTests = (solver: Module, { text }: TestCase): TestCase[] => unpack(solver.simplerTests(text));

/** An open 4×4 board has about this many. More would admit larger boards, on which a wasteful program times out. */
const FEW_WALKS = 3000;

/** Whether even a search with no pruning at all is quick on it, so that a time-out there is a fault of the logic. */
export const isEasy = (solver: Module, { text }: TestCase): boolean => solver.countWalks(text, FEW_WALKS) < FEW_WALKS;
