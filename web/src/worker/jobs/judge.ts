// Reading and answering judge input, generating it, and checking a program's output.
import type { CaseBatch, Comparison, MainModule, Paste } from "#engine";
import { SLICE_SECONDS, type Updates } from "./job.ts";

/** As on the command line. Longer would settle more large boards, while the cases after them wait. */
const SECONDS_PER_CASE = 10;

/** The bindings take strings too, but convert them far more slowly than the browser does. */
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Answers the cases of a judge input, in order. */
export function* judge(engine: MainModule, input: string): Updates<CaseBatch> {
  engine.beginJudging(utf8(input), SECONDS_PER_CASE);
  try {
    let batch: CaseBatch;
    do {
      batch = engine.judgeMore(SLICE_SECONDS);
      yield batch;
    } while (!batch.done);
  } finally {
    engine.endJudging();
  }
}

/** A comparison, and the known mistake that gives exactly those answers, if one does. */
export type Diagnosed = Comparison & { readonly mistake: ReturnType<MainModule["findMistake"]> };

export function* compareOutput(
  engine: MainModule,
  { input, verdicts, output }: { input: string; verdicts: Uint8Array; output: string },
): Updates<Diagnosed> {
  const comparison = engine.compareOutput(verdicts, utf8(output));
  const wrong = comparison.conclusion === "wrong_answers";
  yield { ...comparison, mistake: wrong ? engine.findMistake(utf8(input), verdicts, utf8(output)) : "none" };
}

export interface GeneratorOptions {
  readonly seed: number;
  readonly slow: boolean;
  readonly trailingSpaces: boolean;
  readonly crlf: boolean;
}

export function* generateInput(engine: MainModule, options: GeneratorOptions): Updates<string> {
  yield engine.generateInput(options.seed, options.slow, options.trailingSpaces, options.crlf);
}

export function* decodeFile(engine: MainModule, file: Uint8Array): Updates<string> {
  yield new TextDecoder(engine.encodingOf(file)).decode(file);
}

export function* readPasted(engine: MainModule, { text, time }: { text: string; time: number }): Updates<CaseBatch> {
  yield engine.readPasted(utf8(text.replace(/\r\n?/g, "\n")), time);
}

/** In characters: more than the classifier reads. */
const CLASSIFIED = 100_000;

export function* classifyPaste(engine: MainModule, text: string): Updates<Paste> {
  yield engine.classifyPaste(utf8(text.slice(0, CLASSIFIED)));
}
