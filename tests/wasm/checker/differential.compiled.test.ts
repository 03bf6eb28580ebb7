// Holds the checker against a real compiler. Whatever fails under GCC must be rejected here or carry a risk, and a right
// program must have none.
import { expect, test } from "vitest";
import { compile } from "../../../wasm/checker/compile/compile.ts";
import { findRisks } from "../../../wasm/checker/risks/find-risks.ts";
import { DECLARED } from "../../../wasm/checker/risks/gcc-headers.ts";
import { testProgram } from "../../../wasm/checker/test-program.ts";
import { loadModule } from "../../../wasm/library/module.ts";
import { programs, slips } from "../../bench/programs.js";
import { sample } from "../../scope.ts";
import { clang } from "./compiler.ts";
import { failureUnderGcc, linesRejectedByGcc } from "./gcc.ts";
import { riskyPrograms, unchangedPrograms } from "./risky-programs.ts";

const solver = await loadModule();

/** "rejected", or else the codes of its risks. */
async function outcomeHere(source: string) {
  const compilation = await compile(clang, source);
  if (!compilation.executable || (await testProgram(solver, compilation.executable)).failed) return ["rejected"];
  return findRisks(solver, compilation).map(({ code }) => code);
}

const right = [...unchangedPrograms, ...riskyPrograms.filter(({ risks, crash }) => risks.length === 0 && !crash)];
const mutants = [...programs(), ...slips("styles")]
  .map(({ name, bytes }) => ({ name, source: String(bytes) }))
  .filter(({ name }) => !right.some((program) => program.name === name));
const risky = riskyPrograms.filter((program) => !right.includes(program));

// Some programs with right answers are written for an old or a Windows compiler. GCC rejects those, so they need a risk.
test.each(sample(right, 2))("$name has a risk if it fails under GCC, and otherwise none", async ({ name, source }) => {
  const failure = failureUnderGcc(name, source);
  const outcome = await outcomeHere(source);
  expect(outcome).not.toContain("rejected");
  expect(outcome.length > 0, `GCC: ${failure ?? "passes"}; here: ${outcome}`).toBe(failure !== undefined);
});

// GCC may pass one by luck, as when a stray write does no harm. risks.compiled.test.ts holds the risks of those.
test.each([...sample(risky, 2), ...sample(mutants, 4)])("$name is not clean if it fails under GCC", async (program) => {
  const failure = failureUnderGcc(program.name, program.source);
  const isClean = (await outcomeHere(program.source)).length === 0;
  expect(isClean ? failure : undefined).toBeUndefined();
});

const HEADERS = [...new Set(DECLARED.flatMap(({ headers }) => headers))];

test.each(sample(HEADERS, 1))("<%s> declares each name that the table of headers gives it", (header) => {
  const names = DECLARED.filter(({ headers }) => headers.includes(header) || header === "bits/stdc++.h").flatMap(
    ({ names, inStd }) => names.filter((name) => name !== "INT_MAX").map((name) => `${inStd ? "std" : ""}::${name}`),
  );
  const source = [`#include <${header}>`, ...names.map((name, index) => `namespace n${index} { using ${name}; }`)];
  expect(linesRejectedByGcc(source.join("\n")).map((line) => names[line - 2])).toEqual([]);
});
