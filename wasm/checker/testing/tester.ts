// The one engine that looks for a failing input and shrinks it, for the page, `check` and `stress`.
import type { Module } from "../../library/module.ts";
import type { TestCase } from "./cases.ts";
import type { Phase } from "./phases.ts";
import { shrink } from "./shrink.ts";
import { type Budget, type Failure, type Run, type Runner, type Trial, trialOf } from "./trial.ts";

export interface Outcome<R extends Run> {
  readonly failure?: Failure<R>;
  /** The cases that it answered rightly. */
  readonly passed: number;
  /** False if some cases were left out, because the program is slow. */
  readonly complete: boolean;
}

export class Tester<R extends Run> {
  readonly #solver: Module;
  readonly #runner: Runner<R>;
  readonly #newBudget: () => Budget;

  /** Each phase gets a new budget, and so does the shrinking of a failure. */
  constructor(solver: Module, runner: Runner<R>, newBudget: () => Budget) {
    this.#solver = solver;
    this.#runner = runner;
    this.#newBudget = newBudget;
  }

  #trialFor({ lineEnd }: Phase): Trial<R> {
    return trialOf(this.#solver, this.#runner, (input) => input.replaceAll("\n", lineEnd));
  }

  /** Stops at the first failure. `onPassed` hears how many cases each run has passed. */
  async run(phase: Phase, onPassed?: (cases: number) => void): Promise<Outcome<R>> {
    const trial = this.#trialFor(phase);
    const budget = this.#newBudget();
    let [passed, complete] = [0, true];

    /** A run of many easy cases may time out by their number alone, so it is halved until one is seen to be stuck. */
    const attempt = async (tests: readonly TestCase[], quick = false): Promise<Failure<R> | undefined> => {
      const few = tests.length <= 2;
      const halvable = (quick || phase.stricterThanJudge === true) && !few && phase.timeout === "fault";
      const failure = await trial(tests, halvable || phase.timeout === "skip");
      if (!failure) {
        passed += tests.length;
        onPassed?.(tests.length);
      }
      if (failure?.kind !== "timeout" || phase.timeout === "too_slow") return failure;
      if (phase.timeout === "fault" && few) return failure;
      if (phase.timeout === "skip" || budget.isSpent()) {
        complete = false;
        return undefined;
      }
      // The halves share a case, so that each pair of neighbours stays together in one of them.
      const middle = tests.length >> 1;
      return (await attempt(tests.slice(0, middle + 1), true)) ?? attempt(tests.slice(middle), true);
    };

    for (const tests of phase.inputs()) {
      if (budget.isSpent()) return { passed, complete: false };
      const failure = await attempt(tests);
      if (failure) return { failure, passed, complete };
    }
    return { passed, complete };
  }

  /** It tries only cases that are `wanted`. */
  async shrink(
    phase: Phase,
    failure: Failure<R>,
    wanted: (test: TestCase) => boolean = () => true,
  ): Promise<Failure<R>> {
    const any = this.#trialFor(phase);
    const trial: Trial<R> = async (tests, quick) => (tests.every(wanted) ? any(tests, quick) : undefined);
    if (failure.kind !== "timeout" || phase.timeout !== "too_slow") {
      return shrink(this.#solver, failure, trial, this.#newBudget());
    }
    // A smaller board is a quicker one, so all that can be cut is the number of cases.
    const alone = await trial(failure.tests.slice(0, 1));
    return alone?.kind === "timeout" ? alone : failure;
  }
}
