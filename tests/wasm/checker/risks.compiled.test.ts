// Each risk on its own line, no risk in a program that only looks risky, and an edit that removes each risk.
import { expect, test } from "vitest";
import { compile } from "../../../wasm/checker/compile/compile.ts";
import { findRisks } from "../../../wasm/checker/risks/find-risks.ts";
import { remediesFor } from "../../../wasm/checker/risks/remedies.ts";
import type { Risk } from "../../../wasm/checker/risks/risk.ts";
import { runSync } from "../../../wasm/checker/run/sandbox.ts";
import { spliced } from "../../../wasm/checker/syntax/user-text.ts";
import { answersOf, generatedTests, inputOf, isEasy } from "../../../wasm/checker/testing/cases.ts";
import { describeRisk } from "../../../wasm/checker/words/risks.ts";
import { loadModule } from "../../../wasm/library/module.ts";
import { programOf } from "../../../web/src/modes/watch/program.ts";
import { RULE_NAMES, RULES } from "../../../web/src/modes/watch/rules/table.ts";
import { sample } from "../../scope.ts";
import { clang, executableOf } from "./compiler.ts";
import { riskyPrograms } from "./risky-programs.ts";

const solver = await loadModule();
const tests = [7, 8].flatMap((seed) => generatedTests(solver, seed)).filter((each) => isEasy(solver, each));

/** Nothing if the program does not compile, or answers wrongly. */
async function risksOf(source: string) {
  const compilation = await compile(clang, source);
  const run = compilation.executable && runSync(compilation.executable, inputOf(tests));
  const passes = run?.ending === "exit" && new TextDecoder().decode(run.output) === answersOf(tests);
  return passes ? findRisks(solver, compilation) : undefined;
}

async function hasRemedy(source: string, risk: Risk, risks: Risk[]) {
  for (const remedy of remediesFor(risk, source)) {
    const left = await risksOf(spliced(source, remedy));
    if (left && left.length < risks.length) return true;
  }
  return false;
}

// C++ takes several times as long to compile, so fewer of those are in the sample.
const passing = riskyPrograms.filter(({ crash }) => !crash);
const inLanguage = (ending: string) => passing.filter(({ name }) => name.endsWith(ending));

test.each([...sample(inLanguage(".c"), 6), ...sample(inLanguage(".cpp"), 1)])("$name", async ({ source, risks }) => {
  const found = (await risksOf(source)) ?? expect.fail("it does not pass");
  expect(found).toMatchObject(risks);
  for (const risk of found) {
    expect(await hasRemedy(source, risk, found), `a remedy for ${risk.code}`).toBe(true);
    expect(JSON.stringify([describeRisk(risk, "en"), describeRisk(risk, "zh")])).not.toContain("undefined");
  }
});

test.each(riskyPrograms.filter(({ crash }) => crash))("$name crashes on its line", async ({ source, crash }) => {
  expect(runSync(await executableOf(source), inputOf(tests))).toMatchObject({ ending: "crash", ...crash });
});

test.each(sample([["parity"], RULE_NAMES], 1).map((rules) => [rules]))(
  "the program beside the replay, with the rules %j, has no risk",
  async (rules) => {
    expect(await risksOf(programOf(rules, RULES.parity.puzzle.board, "en").source)).toEqual([]);
  },
);
