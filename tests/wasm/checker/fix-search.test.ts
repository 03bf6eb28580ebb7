// The search for sets of edits, on a program that is only a function of the edits that are switched on.
import { expect, test } from "vitest";
import type { Candidate } from "../../../wasm/checker/fix/candidate.ts";
import { FixSearch } from "../../../wasm/checker/fix/search.ts";
import { suiteOf } from "../../../wasm/checker/fix/suite.ts";
import { loadModule } from "../../../wasm/library/module.ts";

const suite = suiteOf(await loadModule());
const edit = (cost: number): Candidate => ({ kind: "operator", cost, changes: [] });
const useless = Array.from({ length: 50 }, () => edit(3));

/** Each fault spoils some of the cases until one of its cures is on. `hides`: any fault spoils all of them. */
function searchOf(faults: Candidate[][], { hides = false, workPerRun = 1 } = {}) {
  const trials = {
    candidates: [...useless, ...faults.flat()],
    work: 0,
    run(edits: readonly Candidate[], { cases }: { cases: readonly unknown[] }) {
      trials.work += workPerRun;
      const left = faults.map((cures) => !cures.some((cure) => edits.includes(cure)));
      return [...cases.map((_, index) => (hides ? !left.includes(true) : !left[index % 5])), true];
    },
  };
  return { trials, search: new FixSearch(trials, suite, []) };
}

test("of the edits that pass alone, the cheapest comes first", () => {
  const [dear, cheap] = [edit(7), edit(2)];
  expect([...searchOf([[dear, cheap]]).search.completions([])]).toEqual([[cheap], [dear]]);
});

test("three faults are fixed one after another, each by its cheapest edit, and with no other", () => {
  const faults = [[edit(5), edit(2)], [edit(4)], [edit(3)]];
  const { search } = searchOf(faults);
  expect([...search.completions([])]).toEqual([]);
  const found = search.combinations().next().value;
  expect(faults.map((cures) => found.includes(cures.at(-1)))).toEqual([true, true, true]);
  expect(found).toHaveLength(3);
});

test("two faults that hide each other are fixed if the source points at one of them", () => {
  expect(
    searchOf([[edit(1)], [edit(4)]], { hides: true })
      .search.combinations()
      .next().value,
  ).toHaveLength(2);
  expect([...searchOf([[edit(4)], [edit(4)]], { hides: true }).search.combinations()]).toEqual([]);
});

test("four faults get no fix, and the search ends sooner when its work runs out", () => {
  const faults = [[edit(2)], [edit(2)], [edit(2)], [edit(2)]];
  const [free, limited] = [searchOf(faults), searchOf(faults, { workPerRun: 1e8 })];
  expect([[...free.search.combinations()], [...limited.search.combinations()]]).toEqual([[], []]);
  expect(limited.trials.work / 1e8).toBeLessThan(free.trials.work / 2);
});
