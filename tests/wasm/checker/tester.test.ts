// The tester and the shrinker, on programs that are only functions.
import { expect, test } from "vitest";
import { phasesOf } from "../../../wasm/checker/testing/phases.ts";
import { Tester } from "../../../wasm/checker/testing/tester.ts";
import type { Run } from "../../../wasm/checker/testing/trial.ts";
import { loadModule } from "../../../wasm/library/module.ts";

const solver = await loadModule();
const phases = phasesOf(solver, { seed: 1, rounds: 3, tinyCells: 6, pruning: false });
const phase = (wanted: string) => phases.filter(({ name }) => name === wanted)[0];

const casesIn = (input: string): string[] => input.match(/\d+ \d+ \d+\n[.XSD\n]+/g) ?? [];
const isYes = (text: string) => solver.findLostPath(text, [], { row: -1, col: -1 }).path.length > 0;

/** `answer` gives what the program prints for a case, or how it ends there. */
function testerOf(answer: (text: string, earlier: string[]) => boolean | Run["ending"], runs = Infinity) {
  let made = 0;
  const runner = async (input: string): Promise<Run> => {
    made++;
    const answers = casesIn(input).map((text, index, all) => answer(text, all.slice(0, index)));
    const output = new TextEncoder().encode(answers.map((yes) => (yes ? "YES\n" : "NO\n")).join(""));
    return { ending: answers.find((each) => typeof each === "string") ?? "exit", output };
  };
  return new Tester(solver, runner, () => ({ isSpent: () => made >= runs }));
}

async function smallest(tester: Tester<Run>, name: string) {
  const { failure } = await tester.run(phase(name));
  return failure && tester.shrink(phase(name), failure);
}

test("a right program passes every tiny case, and one that is wrong on a single board does not", async () => {
  expect(await testerOf(isYes).run(phase("tiny"))).toEqual({ passed: 192 + 2 * 2880 + 1, complete: true });
  const board = "3 2 2\n..\n.S\nD.\n";
  const failure = await smallest(
    testerOf((text) => text !== board && isYes(text)),
    "tiny",
  );
  expect(failure).toMatchObject({ kind: "wrong", input: `${board}0 0 0\n` });
});

test("a failing board is shrunk to the least that still fails", async () => {
  const failure = await smallest(
    testerOf((text) => (/^[4-6]/.test(text) ? "crash" : isYes(text))),
    "traps",
  );
  expect(failure).toMatchObject({ kind: "crash", input: expect.stringMatching(/^4 2 1\n[.SD\n]+0 0 0\n$/) });
});

test("a fault that needs an earlier case keeps just two", async () => {
  const failure = await smallest(
    testerOf((text, earlier) => [...earlier, text].some(isYes)),
    "traps",
  );
  expect(failure?.tests.map(({ yes }) => yes)).toEqual([true, false]);
});

test("a time-out is a fault on one easy case, but not on many together, nor on large boards", async () => {
  const stuck = await smallest(
    testerOf((text) => (text.includes("X") ? "timeout" : isYes(text))),
    "tiny",
  );
  expect([stuck?.kind, stuck?.tests.length]).toEqual(["timeout", 1]);
  const slow = testerOf((text, earlier) => (earlier.length > 50 ? "timeout" : isYes(text)));
  expect((await slow.run(phase("traps"))).failure).toBeUndefined();
  expect(await testerOf(() => "timeout").run(phase("large"))).toEqual({ passed: 0, complete: false });
});

test("a spent budget ends a phase, and shrinking gives what it has", async () => {
  expect(await testerOf(isYes, 1).run(phase("tiny"))).toEqual({ passed: 1, complete: false });
  const failure = await smallest(
    testerOf(() => true, 1),
    "traps",
  );
  expect(failure?.tests).toEqual([...phase("traps").inputs()][0]);
});
