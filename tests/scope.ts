// How much to test. `npm test` should stay quick, so where a test has many costly cases of one kind, it runs a sample.
// `npm run test:all` sets TEST_ALL=1 and runs every case, and also the files whose names end in `.all.test.ts`.
import { createHash } from "node:crypto";

/** Whether this run should try everything. */
export const ALL = process.env.TEST_ALL === "1";

/** Chooses the sample. It is fixed, so that a failure repeats; set TEST_SEED to try another sample. */
const SEED = process.env.TEST_SEED ?? "1";

/** All the cases under `test:all`, and otherwise `count` of them, in their original order. */
export function sample<Case>(cases: readonly Case[], count: number): Case[] {
  if (ALL) return [...cases];
  const rank = (index: number) => createHash("sha256").update(`${SEED} ${index}`).digest().readUInt32BE();
  const chosen = new Set([...cases.keys()].sort((a, b) => rank(a) - rank(b)).slice(0, count));
  return cases.filter((_, index) => chosen.has(index));
}
