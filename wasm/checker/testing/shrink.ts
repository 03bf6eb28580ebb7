// Cuts a failing input down to a small one that fails in the same way: first to few cases, then to simple ones.
// This is delta debugging, with the solver to say what each new case's answer is.
import type { Module } from "../../library/module.ts";
import { simplerTests, type TestCase } from "./cases.ts";
import { type Budget, type Failure, type Run, suspectsOf, type Trial } from "./trial.ts";

type Inputs = Generator<readonly TestCase[]>;

/** More suspects and more neighbours would find a pair more often, and cost a run each where there is none. */
const MOST_SUSPECTS = 24;
const MOST_NEIGHBOURS = 4;

/** Each suspect alone; then after one earlier case, nearest first, for faults that need something left over. */
function* onesAndPairs(failure: Failure<Run>): Inputs {
  const only = (...places: number[]): TestCase[] => places.flatMap((place) => failure.tests[place] ?? []);
  const suspects = suspectsOf(failure).slice(0, MOST_SUSPECTS);
  if (failure.tests.length > 1) for (const suspect of suspects) yield only(suspect);
  for (let distance = 1; distance <= MOST_NEIGHBOURS && failure.tests.length > 2; distance++) {
    for (const suspect of suspects) if (suspect >= distance) yield only(suspect - distance, suspect);
  }
}

/** The tests without one stretch: a half, then a quarter, down to a single test. */
function* withStretchesCut(tests: readonly TestCase[]): Inputs {
  for (let size = tests.length >> 1; size > 0; size >>= 1) {
    for (let first = 0; first < tests.length; first += size) yield tests.toSpliced(first, size);
  }
}

function* withOneSimpler(solver: Module, tests: readonly TestCase[]): Inputs {
  for (const [place, test] of [...tests.entries()].reverse()) {
    for (const simpler of simplerTests(solver, test)) yield tests.with(place, simpler);
  }
}

/** Stops early, with the best so far, once the budget is spent. */
export async function shrink<R extends Run>(
  solver: Module,
  failure: Failure<R>,
  trial: Trial<R>,
  budget: Budget,
): Promise<Failure<R>> {
  const quick = failure.kind === "timeout";
  let best = failure;

  async function adoptFirst(inputs: Inputs): Promise<boolean> {
    for (const tests of inputs) {
      if (budget.isSpent()) break;
      const smaller = await trial(tests, quick);
      if (smaller?.kind !== failure.kind) continue;
      best = smaller;
      return true;
    }
    return false;
  }

  await adoptFirst(onesAndPairs(best));
  while ((await adoptFirst(withStretchesCut(best.tests))) || (await adoptFirst(withOneSimpler(solver, best.tests))));
  if (!quick || best === failure) return best;
  // It failed a quick run. To be shown, it must fail a whole one.
  const confirmed = await trial(best.tests);
  return confirmed?.kind === "timeout" ? confirmed : failure;
}
