// The cases of an input. They stay as the lines of text that wasm/cases.hpp describes until one is looked at.
import type { Batch, Problem } from "#engine";
import { boardFromCells, caseText, judgeInputOf, type Puzzle } from "./puzzle.ts";

const VERDICTS: Record<string, string> = { Y: "YES", N: "NO", U: "UNKNOWN", E: "ERROR" };

export interface Readable {
  readonly line: number;
  readonly verdict: string;
  readonly puzzle: Puzzle;
  readonly withinLimits: boolean;
}

export interface Unreadable {
  readonly line: number;
  readonly verdict: string;
  readonly error: Problem;
}

export class Cases {
  /** A letter a case: the first of its verdict. */
  verdicts = "";
  readonly #records: string[] = [];

  get count(): number {
    return this.#records.length;
  }

  add({ verdicts, records }: Batch): this {
    this.verdicts += verdicts;
    for (const record of records.split("\n")) if (record) this.#records.push(record);
    return this;
  }

  at(index: number): Readable | Unreadable {
    const [first, ...fields] = (this.#records[index] ?? "").split(" ");
    const [line, verdict] = [Number(first), VERDICTS[this.verdicts.charAt(index)] ?? ""];
    const [a = 0, b = 0, c = 0, d = 0] = fields.map(Number);
    if (verdict !== "ERROR") {
      return { line, verdict, puzzle: { board: boardFromCells(a, fields[2] ?? ""), time: b }, withinLimits: d === 1 };
    }
    const fault = fields[0] as Problem["fault"];
    return { line, verdict, error: { fault, line: b, found: c, expected: d, warning: false } };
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

  /** The places of the cases whose verdict starts with `letter`. */
  placesOf(letter: string): number[] {
    const places = [];
    for (let at = this.verdicts.indexOf(letter); at >= 0; at = this.verdicts.indexOf(letter, at + 1)) places.push(at);
    return places;
  }

  /** As the judge prints it. */
  output(): string {
    return Array.from(this.verdicts, (letter) => `${VERDICTS[letter]}\n`).join("");
  }
}
