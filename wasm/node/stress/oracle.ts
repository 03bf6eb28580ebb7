// What `stress` asks of the solver: tests, their right answers, and the judgement of an output.
import { boardFromRows, cellsOf, type Puzzle } from "../../../web/src/model/puzzle.ts";
import type { Comparison, Module } from "../../library/module.ts";

export interface Test extends Puzzle {
  readonly verdict: string;
}

interface Generated {
  rows: string[];
  time: number;
  verdict: string;
  aim: string;
}

export class Oracle {
  readonly #module: Module;

  constructor(module: Module) {
    this.#module = module;
  }

  generate(seed: number, slow: boolean): (Test & { aim: string })[] {
    const lines = this.#module.generateTests(seed, slow).trimEnd().split("\n");
    return lines.map((line) => {
      const { rows, ...rest }: Generated = JSON.parse(line);
      return { board: boardFromRows(rows.join("/")), ...rest };
    });
  }

  withVerdict({ board, time }: Puzzle): Test {
    return { board, time, verdict: this.#module.hasPath(board.cols, cellsOf(board), time) ? "YES" : "NO" };
  }

  compare(tests: readonly Test[], output: Uint8Array): Comparison {
    return this.#module.compareOutput(tests.map(({ verdict }) => verdict[0]).join(""), output);
  }
}
