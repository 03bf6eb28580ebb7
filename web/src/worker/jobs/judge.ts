// In the worker: everything that the judge mode asks of the solver.
import type { Batch, Comparison, MainModule } from "#engine";
import { SLICE_SECONDS } from "../protocol.ts";

/** As on the command line. */
const SECONDS_A_CASE = 10;

/** The browser does this many times faster than the bindings would. */
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Answers the cases of a judge input, in order. */
export function* judge(engine: MainModule, input: string): Generator<Batch, void, void> {
  engine.beginJudging(utf8(input), SECONDS_A_CASE);
  try {
    let batch: Batch;
    do {
      batch = engine.judgeMore(SLICE_SECONDS);
      yield batch;
    } while (!batch.done);
  } finally {
    engine.endJudging();
  }
}

export function* compare(
  engine: MainModule,
  { verdicts, output }: { verdicts: string; output: string },
): Generator<Comparison, void, void> {
  yield engine.compareOutput(utf8(verdicts), utf8(output));
}

export interface Recipe {
  readonly seed: number;
  readonly slow: boolean;
  readonly trailingSpaces: boolean;
  readonly crlf: boolean;
}

export function* generate(engine: MainModule, recipe: Recipe): Generator<string, void, void> {
  yield engine.generateInput(recipe.seed, recipe.slow, recipe.trailingSpaces, recipe.crlf);
}

export function* decode(engine: MainModule, file: Uint8Array): Generator<string, void, void> {
  yield new TextDecoder(engine.encodingOf(file)).decode(file);
}

export function* readPasted(
  engine: MainModule,
  { text, time }: { text: string; time: number },
): Generator<Batch, void, void> {
  yield engine.readPasted(utf8(text.replace(/\r\n?/g, "\n")), time);
}
