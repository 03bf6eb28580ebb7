// The cases of an input. They stay in the columns that the worker sent, since an object for each of a million cases
// would not fit a phone. A case becomes an object only when it is looked at.
import type { CaseBatch, Problem } from "#engine";
import { boardFromCells, caseText, judgeInputOf, type Puzzle } from "./puzzle.ts";

export type CaseVerdict = CaseBatch["verdictNames"][number];

export interface ReadableCase {
  readonly line: number;
  readonly verdict: CaseVerdict;
  readonly puzzle: Puzzle;
  readonly withinLimits: boolean;
}

export interface UnreadableCase {
  readonly line: number;
  readonly verdict: CaseVerdict;
  readonly error: Problem;
}

function caseIn(cases: CaseBatch, index: number): ReadableCase | UnreadableCase {
  const read = (column: ArrayLike<number>): number => column[index] ?? 0;
  const [line, verdict] = [read(cases.lines), cases.verdictNames[read(cases.verdicts)] ?? "UNKNOWN"];
  if (verdict === "ERROR") {
    const fault = cases.faultNames[read(cases.faults)] ?? "";
    const [found, expected] = [read(cases.found), read(cases.expected)];
    return { line, verdict, error: { fault, line: read(cases.faultLines), found, expected, warning: false } };
  }
  const board = boardFromCells(
    read(cases.cols),
    cases.cells.slice(cases.cellsEnd[index - 1] ?? 0, read(cases.cellsEnd)),
  );
  return { line, verdict, puzzle: { board, time: read(cases.times) }, withinLimits: read(cases.withinLimits) === 1 };
}

export class Cases {
  /** Each with the index of its first case. */
  readonly #batches: { readonly first: number; readonly cases: CaseBatch }[] = [];
  #count = 0;

  get count(): number {
    return this.#count;
  }

  add(cases: CaseBatch): this {
    if (cases.verdicts.length > 0) this.#batches.push({ first: this.#count, cases });
    this.#count += cases.verdicts.length;
    return this;
  }

  at(index: number): ReadableCase | UnreadableCase {
    const found = this.#batches.findLast(({ first }) => first <= index);
    if (!found || index >= this.#count) throw new RangeError(`There is no case ${index}.`);
    return caseIn(found.cases, index - found.first);
  }

  /** Those that can be read, from `first` to `last`. */
  puzzles(first: number, last: number): Puzzle[] {
    const cases = Array.from({ length: last - first + 1 }, (_, offset) => this.at(first + offset));
    return cases.flatMap((each) => ("puzzle" in each ? [each.puzzle] : []));
  }

  /** The same as a judge input. */
  input(first: number, last: number): string {
    return this.puzzles(first, last).map(caseText).join("") + judgeInputOf();
  }

  indexesOf(verdict: CaseVerdict): number[] {
    const indexes: number[] = [];
    for (const { first, cases } of this.#batches) {
      const code = cases.verdictNames.indexOf(verdict);
      for (const [offset, each] of cases.verdicts.entries()) if (each === code) indexes.push(first + offset);
    }
    return indexes;
  }

  /** The verdicts in the solver's own codes, for it to compare an output with. */
  verdictCodes(): Uint8Array {
    const codes = new Uint8Array(this.#count);
    for (const { first, cases } of this.#batches) codes.set(cases.verdicts, first);
    return codes;
  }

  /** As the judge prints it. */
  output(): string {
    const linesOf = ({ verdicts, verdictNames }: CaseBatch): string =>
      `${Array.from(verdicts, (code) => verdictNames[code]).join("\n")}\n`;
    return this.#batches.map(({ cases }) => linesOf(cases)).join("");
  }
}
