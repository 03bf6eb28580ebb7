// Searches for sets of edits that pass every input of the suite: first one edit alone, then up to three together.
//
// With several faults, no single edit passes. But the edit that corrects one fault mostly answers more cases rightly,
// so the search goes on from the sets that score best. This is best-first search.
import { type Candidate, Cost, conflict } from "./candidate.ts";
import type { Input, Suite } from "./suite.ts";
import type { Marks, Trials } from "./trials.ts";

export type EditSet = readonly Candidate[];

const MOST_EDITS = 3;

/** In fuel. More would fix a few more programs with three faults, and keep every unfixable one waiting longer. */
const MOST_WORK = 4e9;

/** Of the edits that improve on one input, this many are scored on all. More would cost a whole suite each. */
const MOST_SCORED = 60;

/** What a unit of cost, a suspected edit, and the parity boards weigh against the share of right answers. */
const [COST_WEIGHT, SUSPECTED_WEIGHT, PARITY_WEIGHT] = [0.012, 0.09, 0.05];

/** Each costs a run of about a thousand candidates. */
const MOST_HARMLESS = 10;

/** A wrong edit can score well. Each try that fails with it lowers its priority by this, so that others get a turn. */
const USE_PENALTY = 0.07;

interface Scored {
  readonly edits: EditSet;
  readonly marks: ReadonlyMap<Input, Marks>;
  readonly score: number;
  readonly priority: number;
}

const count = (marks: Marks): number => marks.filter(Boolean).length;
const isPerfect = (marks: Marks): boolean => !marks.includes(false);
const isSuspected = ({ cost }: Candidate): boolean => cost < Cost.common - 0.3;
export const costOf = (edits: EditSet): number => edits.reduce((sum, { cost }) => sum + cost, 0);

export class FixSearch {
  readonly #trials: Trials;
  readonly #suite: Suite;
  /** The cheapest first. */
  readonly #candidates: readonly Candidate[];
  /** Inputs that some version of the program is known to fail. */
  readonly #known: Input[] = [];
  /** All the inputs. One that rejects a set moves to the front, since it is likely to reject the next too. */
  #order: Input[];

  constructor(trials: Trials, suite: Suite, failing: readonly Input[]) {
    this.#trials = trials;
    this.#suite = suite;
    this.#candidates = trials.candidates.toSorted((a, b) => a.cost - b.cost);
    this.#order = [...suite.scored, suite.parity, ...suite.thorough];
    for (const input of failing) this.learn(input);
  }

  /** Adds an input that the whole check has found. */
  learn(input: Input): void {
    this.#known.push(input);
    this.#order = [input, ...this.#order];
  }

  passes(edits: EditSet): boolean {
    const failed = this.#order.find((input) => !isPerfect(this.#trials.run(edits, input)));
    // The first place stays with a small input, which rejects most sets at little cost.
    if (failed && this.#order.indexOf(failed) > 1)
      this.#order = this.#order.filter((input) => input !== failed).toSpliced(1, 0, failed);
    return !failed;
  }

  get #isSpent(): boolean {
    return this.#trials.work > MOST_WORK;
  }

  /** The edits that pass when one is added to `edits`, the cheapest first. */
  *completions(edits: EditSet, wanted: (candidate: Candidate) => boolean = () => true): Generator<EditSet> {
    for (const candidate of this.#candidates) {
      if (this.#isSpent) return;
      if (!wanted(candidate) || edits.some((edit) => conflict(edit, candidate))) continue;
      if (this.passes([...edits, candidate])) yield [...edits, candidate];
    }
  }

  /** Sets of two or three edits that pass. */
  *combinations(): Generator<EditSet> {
    const root = this.#scored([]);
    for (const seed of this.#harmlessEdits(root)) {
      for (const edits of this.completions([seed], ({ cost }) => cost <= Cost.plausible)) yield this.#simplest(edits);
    }
    const open = [root];
    const seen = new Map<string, number>();
    const uses = new Map<Candidate, number>();
    const priorityOf = ({ edits, priority }: Scored): number =>
      edits.reduce((sum, edit) => sum - USE_PENALTY * (uses.get(edit) ?? 0), priority);
    while (!this.#isSpent) {
      const best = open.sort((a, b) => priorityOf(a) - priorityOf(b)).pop();
      if (!best) return;
      for (const edit of best.edits) uses.set(edit, (uses.get(edit) ?? 0) + 1);
      if (best.edits.length > 0) for (const edits of this.completions(best.edits)) yield this.#simplest(edits);
      if (best.edits.length + 1 >= MOST_EDITS) continue;
      for (const child of this.#improvements(best).map((edits) => this.#scored(edits))) {
        // Many edits do the same. Only the cheapest of those goes on, unless the source itself calls for another.
        const suspects = child.edits.filter(isSuspected).map(({ kind }) => kind);
        const behaviour = [suspects.sort(), [...child.marks.values()].flat().map(Number).join("")].join();
        const isBetter = child.score > best.score || isSuspected(child.edits.at(-1) as Candidate);
        if (!isBetter || (seen.get(behaviour) ?? Infinity) <= costOf(child.edits)) continue;
        seen.set(behaviour, costOf(child.edits));
        open.push(child);
      }
    }
  }

  /**
   * Two faults can hide each other: both spoil the same cases, so to correct one gains nothing. These are the likeliest
   * edits that at least lose nothing. Each is tried with every other ordinary edit.
   */
  #harmlessEdits(root: Scored): Candidate[] {
    const byKind = new Map<string, Candidate[]>();
    for (const candidate of this.#candidates.filter(({ cost }) => cost < Cost.common)) {
      const kept = byKind.get(candidate.kind) ?? [];
      if (kept.length < 2 && this.#scored([candidate]).score >= root.score)
        byKind.set(candidate.kind, [...kept, candidate]);
    }
    return [...byKind.values()]
      .flat()
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_HARMLESS);
  }

  #scored(edits: EditSet): Scored {
    const { scored, parity } = this.#suite;
    const marks = new Map([...scored, ...this.#known, parity].map((input) => [input, this.#trials.run(edits, input)]));
    const shares = [...marks].map(
      ([input, own]) =>
        (count(own) / own.length) *
        (input === parity ? PARITY_WEIGHT : scored.includes(input) ? 1 / scored.length : 0.02),
    );
    const score = shares.reduce((sum, share) => sum + share);
    return {
      edits,
      marks,
      score,
      priority: score + SUSPECTED_WEIGHT * edits.filter(isSuspected).length - COST_WEIGHT * costOf(edits),
    };
  }

  /** The sets with one more edit that look worth scoring. They are judged by the input on which `parent` does worst. */
  #improvements(parent: Scored): EditSet[] {
    const wrong = [...parent.marks].filter(([input, marks]) => !isPerfect(marks) && input !== this.#suite.parity);
    const [input, before] = wrong.sort(([, a], [, b]) => b.length - count(b) - (a.length - count(a)))[0] ?? [];
    const usable = this.#candidates.filter((candidate) => !parent.edits.some((edit) => conflict(edit, candidate)));
    const gains = usable.flatMap((candidate) => {
      if (isSuspected(candidate) || !input || !before) return [];
      const marks = this.#trials.run([...parent.edits, candidate], input);
      const gain = count(marks) - count(before);
      return gain >= 0 && marks.some((isRight, index) => isRight && !before[index]) ? { candidate, gain } : [];
    });
    const best = gains
      .sort((a, b) => b.gain - a.gain + (a.candidate.cost - b.candidate.cost) / 2)
      .slice(0, MOST_SCORED);
    return [...usable.filter(isSuspected), ...best.map(({ candidate }) => candidate)].map((candidate) => [
      ...parent.edits,
      candidate,
    ]);
  }

  /** Drops an edit that is not needed, or swaps one for a cheaper that does as well, until neither can be done. */
  #simplest(edits: EditSet): EditSet {
    const without = edits.map((edit) => ({ edit, others: edits.filter((each) => each !== edit) }));
    const fewer = without.find(({ others }) => others.length > 0 && this.passes(others));
    if (fewer) return this.#simplest(fewer.others);
    // Two edits may together do what one does, as when they cancel out.
    for (const edit of edits.length > 2 ? edits : []) {
      const two = this.completions([edit]).next().value;
      if (two) return this.#simplest(two);
    }
    for (const { edit, others } of without) {
      const cheaper = this.completions(others, ({ cost }) => cost < edit.cost).next().value;
      if (cheaper) return this.#simplest(cheaper);
    }
    return edits;
  }
}
