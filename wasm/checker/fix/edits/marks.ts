// Inserts the mark on a cell, its release, or both.

import {
  contains,
  type Expression,
  nodesIn,
  numberOf,
  ofKind,
  rootOf,
  type Span,
  type Variable,
} from "../../syntax/tree.ts";
import { isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost } from "../candidate.ts";
import { elementOf, type LiveCell } from "../cells.ts";
import { withoutSpaces } from "../code.ts";
import { type Gap, isBefore } from "../gaps.ts";
import type { Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, operatorOf } from "../usage.ts";

/** An array that may hold marks, and the values that mean "taken" and "free" in it. */
export interface Marks {
  readonly array: Variable;
  readonly taken: string;
  readonly free: string;
}

/** The constants that are stored in an array's elements: inside `within`, or else anywhere. */
const storedIn = (subject: Subject, array: Variable, within?: Span): string[] =>
  subject
    .all("binary")
    .filter((node) => hasOperator(node, "=") && rootOf(node.left) === array && (!within || contains(within, node)))
    .flatMap(({ right }) => (right.kind === "literal" || numberOf(right) !== undefined ? subject.text(right) : []));

/** Separate arrays come first: a program that has one means to use it. */
export function marksOf(subject: Subject): Marks[] {
  const { tables, grid } = subject.roles;
  const arrays = subject.variables.filter((each) => each.type.rank === 2 && !each.isConst && !tables.includes(each));
  return arrays
    .toSorted((a, b) => Number(a === grid) - Number(b === grid))
    .flatMap((array) => {
      const stored = storedIn(subject, array);
      if (array.type.base === "char" && (array === grid || stored.some((value) => value.startsWith("'")))) {
        return { array, taken: stored.find((value) => value !== "'.'") ?? "'X'", free: "'.'" };
      }
      const spelling = stored.some((value) => /^\d/.test(value)) ? "int" : array.type.base;
      const [zero, one] = subject.truthValues(spelling);
      const usual = { array, taken: one, free: zero };
      // A map of numbers may have 1 for the floor.
      return array === grid || arrays.length === 1 || stored[0] === zero
        ? [usual, { array, taken: zero, free: one }]
        : usual;
    });
}

/** Where a cell may be marked, before the moves, and released, after them. The nearest gaps come first. */
function gapsAroundMoves(subject: Subject, search: Search, cell: LiveCell): { before: Gap[]; after: Gap[] } {
  const gaps = subject.gapsFor(search, cell);
  if (search.recursiveCalls.length === 0) return { before: gaps.toReversed(), after: gaps };
  const calls = search.recursiveCalls.filter((call) => cell.isHere || contains(cell.live, call));
  const [from, to] = [calls[0]?.from ?? Infinity, calls.at(-1)?.to ?? -Infinity];
  return {
    before: gaps.filter(({ offset }) => offset <= from).reverse(),
    after: gaps.filter(({ offset }) => offset >= to),
  };
}

/** The nearest few pairs of gaps that are in one block. */
const pairsOf = (before: readonly Gap[], after: readonly Gap[]): [Gap, Gap][] =>
  before.slice(0, 3).flatMap((opening) =>
    after
      .filter((closing) => closing.owner === opening.owner)
      .slice(0, 2)
      .map((closing): [Gap, Gap] => [opening, closing]),
  );

function* marksInSearch(subject: Subject, search: Search): Generator<Candidate> {
  const all = marksOf(subject);
  const hasMarks = all.some(({ array }) => storedIn(subject, array, search.function).length > 0);
  for (const [rank, { array, taken, free }] of all.entries()) {
    const stored = storedIn(subject, array, search.function);
    const costOf = (value: string): number => {
      const usesOtherArray = hasMarks && stored.length === 0;
      if (usesOtherArray) return Cost.unusual;
      // A search has as many releases as marks.
      const isLacking = stored.filter((each) => each === value).length < stored.length / 2;
      return isLacking ? Cost.suspected : Cost.plausible;
    };
    const [markCost, releaseCost] = [costOf(taken) + rank / 10, costOf(free) + rank / 10];
    const pairCost = (hasMarks ? Cost.unusual : 1.2) + rank / 10;
    for (const cell of subject.cellsOf(search)) {
      const [mark, release] = [`${elementOf(array, cell)} = ${taken};`, `${elementOf(array, cell)} = ${free};`];
      const { before, after } = gapsAroundMoves(subject, search, cell);
      for (const [far, gap] of before.entries()) yield* subject.insert("mark", markCost + far / 5, [gap, mark]);
      for (const [far, gap] of after.entries()) yield* subject.insert("release", releaseCost + far / 5, [gap, release]);
      for (const [far, [opening, closing]] of pairsOf(before, after).entries()) {
        const cost = pairCost + far / 5 + (cell.isHere ? 0 : 0.05);
        yield* subject.insert("mark_and_release", cost, [opening, mark], [closing, release]);
      }
    }
  }
}

const UNDOES: Readonly<Record<string, string>> = {
  "++": "--",
  "--": "++",
  "+=": "-=",
  "-=": "+=",
  "^=": "^=",
  "|=": "^=",
};

/** For a constant that is stored in an element or a field: the same, with each of the two usual values. */
function otherStores(subject: Subject, node: Expression): string[] {
  if (node.kind !== "binary" || !hasOperator(node, "=")) return [];
  const { left, right } = node;
  const type = typeOf(subject.program, left);
  if (left.kind === "name" || right.kind !== "literal" || !isScalar(type)) return [];
  const values = type.base === "char" ? ["'.'", "'X'"] : subject.truthValues(right.type);
  return values.map((value) => `${subject.text(left)} = ${value}`);
}

/** Code that may undo what an expression did. */
function inversesOf(subject: Subject, node: Expression): string[] {
  const code = subject.text(node);
  const inverses: string[] = [];
  if (UNDOES[operatorOf(node)]) inverses.push(code.replace(/\+\+|--|[-+^|]=/, (operator) => UNDOES[operator] ?? ""));
  if (code.includes(".insert(")) inverses.push(code.replace(".insert(", ".erase("));
  if (code.includes(".erase(")) inverses.push(code.replace(".erase(", ".insert("));
  const push = /\.push(_back)?\(.*/s;
  if (push.test(code)) inverses.push(code.replace(push, ".pop$1()"));
  return [...inverses, ...otherStores(subject, node)].filter((each) => subject.styled(each) !== code);
}

/** Adds the other half of a pair that is no plain mark, such as `step++` and `step--`, or a push and a pop. */
function* undoings(subject: Subject, { function: within, recursiveCalls }: Search): Generator<Candidate> {
  const isRecursive = recursiveCalls.length > 0;
  const searchCode = withoutSpaces(subject.text(within));
  for (const { expression, parent, from } of ofKind(nodesIn(within), "expression")) {
    // What follows the moves is a release, so its other half goes before it.
    const isRelease = isRecursive && recursiveCalls.every((call) => call.from < from);
    const isOnOtherSide = ({ owner, offset }: Gap): boolean =>
      owner === parent && (isRelease ? offset < from : offset > from);
    const gaps = subject.gapsIn(within).filter((gap) => !isRecursive || isOnOtherSide(gap));
    for (const inverse of inversesOf(subject, expression)) {
      const isNeverUndone = isRecursive && !isRelease && !searchCode.includes(withoutSpaces(inverse));
      const cost = isNeverUndone ? 1.6 : 2.7;
      for (const gap of gaps) yield* subject.insert(isRelease ? "mark" : "release", cost, [gap, `${inverse};`]);
    }
  }
}

/** Whether only the search marks cells, and only those that it moves to. Then nothing marks S. */
function skipsStart(subject: Subject, { function: within, here }: Search, { array, taken }: Marks): boolean {
  const inSearch = storedIn(subject, array, within).length;
  const marksOwnCell = here && withoutSpaces(subject.text(within)).includes(`${elementOf(array, here)}=${taken}`);
  return inSearch > 0 && inSearch === storedIn(subject, array).length && !marksOwnCell;
}

function* markOnStart(subject: Subject, search: Search): Generator<Candidate> {
  const { start } = subject.roles;
  if (!start) return;
  const { firstCalls } = search;
  const nearestFirst = subject.caseGaps.toReversed();
  const gaps =
    firstCalls.length === 0
      ? nearestFirst
      : nearestFirst.filter((gap) => firstCalls.some((call) => isBefore(gap, call))).slice(0, 4);
  for (const [rank, marks] of marksOf(subject).entries()) {
    const cost = (skipsStart(subject, search, marks) ? Cost.suspected : Cost.common) + rank / 10;
    const mark = `${elementOf(marks.array, start)} = ${marks.taken};`;
    for (const [far, gap] of gaps.entries())
      yield* subject.insert("mark_start", cost + far / 5 + (gap.bare ? 0.3 : 0), [gap, mark]);
  }
}

export function* markEdits(subject: Subject): Generator<Candidate> {
  for (const search of subject.roles.searches) {
    for (const edits of [marksInSearch, undoings, markOnStart]) yield* edits(subject, search);
  }
}
