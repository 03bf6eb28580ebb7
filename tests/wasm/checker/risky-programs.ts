// The programs of tests/data/risks: right programs, each changed so that a judge may reject it, or so that it only looks
// as if one might. The labels are model-labelled, and differential.compiled.test.ts holds them against GCC.
import { readdirSync, readFileSync } from "node:fs";

interface Variant {
  of: string;
  name: string;
  edits: [string, string][];
  /** Each is a code, and a piece of text that begins on its line. */
  risks: [string, string][];
  crash?: [string, string];
}

const read = (path: string) => readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8");

function placeOf(text: string, part: string) {
  if (text.split(part).length !== 2) throw new Error(`${JSON.stringify(part)} must occur once in the program`);
  return text.indexOf(part);
}

function programOf({ of, name, edits, risks, crash }: Variant) {
  let source = read(of);
  for (const [from, to] of edits) {
    const place = placeOf(source, from);
    source = source.slice(0, place) + to + source.slice(place + from.length);
  }
  const lineOf = (part: string) => source.slice(0, placeOf(source, part)).split("\n").length;
  return {
    name: of.replace(/.*\//, "").replace(".", `-${name}.`),
    source,
    risks: risks.map(([code, at]) => ({ code, line: lineOf(at) })),
    crash: crash && { cause: crash[0], line: lineOf(crash[1]) },
  };
}

export const riskyPrograms = read("risks/variants.jsonl")
  .trimEnd()
  .split("\n")
  .map((line) => programOf(JSON.parse(line)));

/** The programs with right answers, which the mutants and the risky programs are made from. */
export const unchangedPrograms = ["submissions", "styles"].flatMap((folder) =>
  readdirSync(new URL(`../../data/${folder}`, import.meta.url))
    .filter((name) => /\.c(pp)?$/.test(name))
    .map((name) => ({ name, source: read(`${folder}/${name}`) })),
);
