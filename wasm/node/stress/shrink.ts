// Cuts a failing input down to a small one that fails in the same way: first to few cases, then to simple ones.
import type { Oracle, Test } from "./oracle.ts";
import { simpler } from "./simpler.ts";
import type { Failure, Trial } from "./trial.ts";

/** A slow program, or one that is slow to start, gets the best that this much time finds. */
const SECONDS = 30;

class Shrinker {
  best: Failure;
  readonly #trial: Trial;
  readonly #deadline = performance.now() + SECONDS * 1000;

  constructor(failure: Failure, trial: Trial) {
    this.best = failure;
    this.#trial = trial;
  }

  /** Keeps the first of these inputs that still fails, and says whether one did. */
  async adoptFirst(inputs: Iterable<readonly Test[]>): Promise<boolean> {
    for (const tests of inputs) {
      if (performance.now() > this.#deadline) break;
      const failure = await this.#trial(tests);
      if (failure?.kind !== this.best.kind) continue;
      this.best = failure;
      return true;
    }
    return false;
  }
}

/** Each suspect alone; then after one earlier case, nearest first, for faults that need something left over. */
function* onesAndPairs({ tests, suspects }: Failure): Generator<readonly Test[]> {
  const only = (...places: number[]): Test[] => tests.filter((_, place) => places.includes(place));
  for (const suspect of suspects) yield only(suspect);
  for (let distance = 1; distance < tests.length; distance++) {
    for (const suspect of suspects.slice(0, 8)) if (suspect >= distance) yield only(suspect - distance, suspect);
  }
}

/** The tests without one stretch: a half, then a quarter, down to a single test. */
function* withStretchesCut(tests: readonly Test[]): Generator<readonly Test[]> {
  for (let size = tests.length >> 1; size > 0; size >>= 1) {
    for (let first = 0; first < tests.length; first += size) yield tests.toSpliced(first, size);
  }
}

function* withOneSimpler(tests: readonly Test[], oracle: Oracle): Generator<readonly Test[]> {
  for (const [place, test] of [...tests.entries()].reverse()) {
    for (const candidate of simpler(test)) yield tests.with(place, oracle.withVerdict(candidate));
  }
}

export async function shrink(failure: Failure, trial: Trial, oracle: Oracle): Promise<Failure> {
  const shrinker = new Shrinker(failure, trial);
  await shrinker.adoptFirst(onesAndPairs(failure));
  for (let smaller = true; smaller; ) {
    const { tests } = shrinker.best;
    smaller =
      (await shrinker.adoptFirst(withStretchesCut(tests))) ||
      (await shrinker.adoptFirst(withOneSimpler(tests, oracle)));
  }
  return shrinker.best;
}
