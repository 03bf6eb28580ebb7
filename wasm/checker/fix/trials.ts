// Runs sets of candidates in a compiled schema, and counts the work.
import type { Clang } from "../compile/clang.ts";
import { compile, type Executable } from "../compile/compile.ts";
import { runSync } from "../run/sandbox.ts";
import type { Candidate } from "./candidate.ts";
import { MOST_SWITCHES, type Schema, schemaOf } from "./schema.ts";
import type { Subject } from "./subject.ts";
import type { Input } from "./suite.ts";

/** Each compile drops the candidates that had errors. An error can hide others, but seldom twice. */
const MOST_COMPILES = 4;

/** Starting a run costs about as much as this much fuel. */
const WORK_PER_RUN = 20_000;

/** Code from the headers is charged little fuel, so a unit of it takes about this many times as long. */
const CONTAINER_WEIGHT = 3;

const SMALLEST_INPUT = "2 2 1\nSD\n..\n0 0 0\n";
const MOST_FUEL_PER_CASE = 1_000_000;

/** For each case of an input, whether it was answered rightly; and last, whether the run ended well. */
export type Marks = readonly boolean[];

export interface Trials {
  /** Those that compiled. */
  readonly candidates: readonly Candidate[];
  /** In fuel. It depends on the program alone, so the search ends at the same point on every machine. */
  readonly work: number;
  run(edits: readonly Candidate[], input: Input): Marks;
}

class SchemaTrials implements Trials {
  readonly candidates: readonly Candidate[];
  work = 0;
  readonly #schema: Schema;
  readonly #executable: Executable;
  readonly #decoder = new TextDecoder();
  /** What the program spends on a case before it searches, as when it clears a large array. */
  readonly #fuelPerCase: number;

  readonly #weight: number;

  constructor(schema: Schema, executable: Executable, weight: number) {
    this.#weight = weight;
    this.candidates = [...schema.switches.keys()];
    this.#schema = schema;
    this.#executable = executable;
    const { ending, fuel } = runSync(executable, SMALLEST_INPUT, { fuel: MOST_FUEL_PER_CASE });
    this.#fuelPerCase = ending === "exit" ? fuel : 0;
  }

  run(edits: readonly Candidate[], input: Input): Marks {
    const variant = edits.flatMap((edit) => this.#schema.switches.get(edit) ?? []);
    if (variant.length > MOST_SWITCHES) return [...input.cases.map(() => false), false];
    const { ending, output, fuel } = runSync(this.#executable, input.bytes, {
      variant,
      fuel: input.fuel + this.#fuelPerCase * input.cases.length,
    });
    this.work += WORK_PER_RUN + fuel * this.#weight;
    const lines = this.#decoder.decode(output.subarray(0, 8 * input.cases.length + 8)).split("\n");
    const endedWell =
      ending === "exit" &&
      lines.slice(input.cases.length).every((line) => line === "") &&
      lines.length >= input.cases.length;
    return [...input.cases.map(({ yes }, index) => lines[index] === (yes ? "YES" : "NO")), endedWell];
  }
}

/** Nothing if the schema does not compile, as when the parser misread the program. */
export async function compileTrials(
  clang: Clang,
  subject: Subject,
  all: readonly Candidate[],
): Promise<Trials | undefined> {
  const usesContainers = subject.variables.some(({ typeName }) =>
    /^(?:vector|string|map|set|function)\b/.test(typeName),
  );
  let candidates = all;
  for (let tries = 0; tries < MOST_COMPILES; tries++) {
    const schema = schemaOf(subject, candidates);
    const { executable, messages } = await compile(clang, schema.source, { language: subject.language, plain: true });
    if (executable) return new SchemaTrials(schema, executable, usesContainers ? CONTAINER_WEIGHT : 1);
    const errors = messages.filter(({ severity }) => severity === "error");
    const faulty = new Set(errors.flatMap(({ line = 0 }) => schema.switchesOn(line)));
    if (faulty.size === 0) break;
    candidates = candidates.filter((candidate) => !schema.switches.get(candidate)?.some((id) => faulty.has(id)));
  }
  return undefined;
}
