// The inputs on which candidates are tried. They are small, since each is run thousands of times. They only choose
// which edits deserve the whole check.
import type { Module } from "../../library/module.ts";
import { everyTest, generatedTests, inputOf, type TestCase } from "../testing/cases.ts";

export interface Input {
  readonly cases: readonly TestCase[];
  readonly bytes: Uint8Array;
  /** Enough for a right program with no pruning at all, or with the parity test where that is the point. */
  readonly fuel: number;
}

export interface Suite {
  /** A program's score is the share of these that it answers rightly. */
  readonly scored: readonly Input[];
  /** Open boards of the wrong parity. */
  readonly parity: Input;
  /** Only a program that passes all the others is run on these. */
  readonly thorough: readonly Input[];
}

/** More cases in an input would tell candidates apart better, and make each of their runs slower. */
const BATCH = 10;
const SCORED_BATCHES = 12;
/** A scored case has fewer walks from S than this, and a thorough one fewer than the second. */
const [FEW_WALKS, MANY_WALKS] = [60, 1500];
const THOROUGH_ROUNDS = 16;

/** Generous, since a schema does about three times the work of its program. More would let endless loops cost more. */
const [FUEL_TO_START, FUEL_PER_CASE, FUEL_PER_WALK] = [40_000, 25_000, 2_500];

export function inputFor(solver: Module, cases: readonly TestCase[]): Input {
  // A board of the wrong parity gets no fuel for a search.
  const walks = cases.map(({ text, aim }) => (aim === "slow_parity" ? 50 : solver.countWalks(text, MANY_WALKS)));
  const fuel = walks.reduce((sum, count) => sum + FUEL_PER_CASE + count * FUEL_PER_WALK, FUEL_TO_START);
  return { cases, bytes: new TextEncoder().encode(inputOf(cases)), fuel };
}

function makeSuite(solver: Module): Suite {
  const rounds = Array.from({ length: THOROUGH_ROUNDS }, (_, round) =>
    generatedTests(solver, round + 1).map((test) => ({ test, walks: solver.countWalks(test.text, MANY_WALKS) })),
  );
  const under = (most: number, round: (typeof rounds)[number]): TestCase[] =>
    round.flatMap(({ test, walks }) => (walks < most ? test : []));
  const easy = under(FEW_WALKS, rounds.flat());
  // As many YES as NO, in turn, so that a program gains nothing by always giving one answer.
  const [yes, no] = [easy.filter((test) => test.yes), easy.filter((test) => !test.yes)];
  const scored = Array.from({ length: SCORED_BATCHES }, (_, batch) =>
    Array.from({ length: BATCH }, (_case, index) => {
      const pool = (index + batch) % 2 === 0 ? yes : no;
      return pool[(batch + SCORED_BATCHES * (index >> 1) * 3) % pool.length] as TestCase;
    }),
  );
  const tiny = [
    everyTest(solver, 2, 2),
    ...[everyTest(solver, 2, 3), everyTest(solver, 3, 2)].map((all) => all.slice(0, 900)),
  ];
  const traps = rounds.map((round) => under(MANY_WALKS, round)).map((cases) => [...cases, ...cases.toReversed()]);
  const slow = generatedTests(solver, 1, true).filter(({ aim }) => aim === "slow_parity");
  return {
    scored: scored.map((cases) => inputFor(solver, cases)),
    parity: inputFor(solver, slow.slice(0, 3)),
    thorough: [...traps, ...tiny, slow].map((cases) => inputFor(solver, cases)),
  };
}

const suites = new WeakMap<Module, Suite>();

export function suiteOf(solver: Module): Suite {
  const suite = suites.get(solver) ?? makeSuite(solver);
  suites.set(solver, suite);
  return suite;
}
