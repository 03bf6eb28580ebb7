// Holds the recorded runs to what the real compiler gives today.
import { expect, test } from "vitest";
import { check } from "../../../wasm/checker/check.ts";
import { gatherEvidence } from "../../../wasm/checker/diagnose/evidence.ts";
import { explain } from "../../../wasm/checker/diagnose/failing-case.ts";
import { sandboxTester, testProgram } from "../../../wasm/checker/test-program.ts";
import { loadModule } from "../../../wasm/library/module.ts";
import { clang, executableOf, sourceOf } from "./compiler.ts";
import { RECORDED, record } from "./recordings.ts";

async function recordAgain(name: string) {
  const [solver, executable] = [await loadModule(), await executableOf(sourceOf(name))];
  const { failed } = await testProgram(solver, executable);
  if (!failed) throw new Error(`${name} passes`);
  const shrunk = await sandboxTester(solver, executable).shrink(failed.phase, failed.failure);
  const { failure } = await explain(solver, executable, shrunk, false);
  await record(name, await gatherEvidence(solver, executable, failure));
}

test.each(RECORDED)("%s, compiled afresh, shows %j", async (name, finding) => {
  if (process.env.RECORD) await recordAgain(name);
  expect((await check(clang, sourceOf(name), { fix: false })).findings[0]).toMatchObject(finding);
});
