// Inserts the mark on a cell, its release, or both.

import { contains, nodesIn, numberOf, ofKind, rootOf, type Variable } from "../../syntax/tree.ts";
import { isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost } from "../candidate.ts";
import { elementOf } from "../cells.ts";
import type { Gap } from "../gaps.ts";
import type { Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { isDiscarded, operatorOf } from "../usage.ts";

/** An array that may hold marks, and the values that mean "taken" and "free" in it. */
export interface Marks {
  readonly array: Variable;
  readonly taken: string;
  readonly free: string;
}

/** The constants that are stored in an array's elements, inside `within`. */
const storedIn = (subject: Subject, array: Variable, within: { from: number; to: number }): string[] =>
  subject
    .all("binary")
    .filter((node) => operatorOf(node) === "=" && rootOf(node.left) === array && contains(within, node))
    .flatMap(({ right }) => (right.kind === "literal" || numberOf(right) !== undefined ? subject.text(right) : []));

/** Separate arrays come first: a program that has one means to use it. */
export function marksOf(subject: Subject): Marks[] {
  const { tables, grid } = subject.roles;
  const arrays = subject.variables.filter((each) => each.type.rank === 2 && !each.isConst && !tables.includes(each));
  return arrays
    .toSorted((a, b) => Number(a === grid) - Number(b === grid))
    .flatMap((array) => {
      const stored = storedIn(subject, array, { from: 0, to: Infinity });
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

function* marksInSearch(subject: Subject, search: Search): Generator<Candidate> {
  const { function: within, recursiveCalls } = search;
  const all = marksOf(subject);
  const hasMarks = all.some(({ array }) => storedIn(subject, array, within).length > 0);
  const [first = within.body, last = within.body] = [recursiveCalls[0], recursiveCalls.at(-1)];
  for (const [rank, { array, taken, free }] of all.entries()) {
    const stored = storedIn(subject, array, within);
    const isUsed = stored.length > 0 || !hasMarks;
    const costOf = (value: string): number =>
      (!isUsed
        ? 4
        : stored.filter((each) => each === value).length < stored.length / 2
          ? Cost.suspected
          : Cost.plausible) +
      rank / 10;
    for (const cell of subject.cellsOf(search)) {
      const [mark, release] = [`${elementOf(array, cell)} = ${taken};`, `${elementOf(array, cell)} = ${free};`];
      const gaps = subject.gapsFor(search, cell);
      const calls = cell.isHere ? [first, last] : recursiveCalls.filter((call) => contains(cell.live, call));
      const [from, to] = [calls[0]?.from ?? Infinity, calls.at(-1)?.to ?? -Infinity];
      // The nearer to the calls, the better.
      const before = gaps.filter(({ offset }) => offset <= from || recursiveCalls.length === 0).reverse();
      const after = gaps.filter(({ offset }) => offset >= to || recursiveCalls.length === 0);
      for (const [far, gap] of before.entries()) yield* subject.insert("mark", costOf(taken) + far / 5, [gap, mark]);
      for (const [far, gap] of after.entries())
        yield* subject.insert("release", costOf(free) + far / 5, [gap, release]);
      const pairs = before.slice(0, 3).flatMap((opening) =>
        after
          .filter((closing) => closing.owner === opening.owner)
          .slice(0, 2)
          .map((closing): [Gap, Gap] => [opening, closing]),
      );
      for (const [far, [opening, closing]] of pairs.entries()) {
        yield* subject.insert(
          "mark_and_release",
          (hasMarks ? 4 : 1.2) + rank / 10 + far / 5 + (cell.isHere ? 0 : 0.05),
          [opening, mark],
          [closing, release],
        );
      }
    }
  }
}

/** Undoes what a search did before it called itself, where that is no plain mark: `step++`, or `path.push_back(p)`. */
function* undoings(subject: Subject, { function: within, recursiveCalls }: Search): Generator<Candidate> {
  const OPPOSITES: Readonly<Record<string, string>> = {
    "++": "--",
    "--": "++",
    "+=": "-=",
    "-=": "+=",
    "^=": "^=",
    "|=": "^=",
  };
  const pattern = /\+\+|--|[-+^|]=/;
  const gaps = subject.gapsIn(within);
  for (const { expression, parent, from } of ofKind(nodesIn(within), "expression")) {
    const code = subject.text(expression);
    const isLater = recursiveCalls.length > 0 && recursiveCalls.every((call) => call.from < from);
    const opposites = [
      OPPOSITES[operatorOf(expression)] &&
        isDiscarded(expression) &&
        code.replace(pattern, (operator) => OPPOSITES[operator] ?? ""),
      /\.insert\(/.test(code) && code.replace(".insert(", ".erase("),
      /\.erase\(/.test(code) && code.replace(".erase(", ".insert("),
      /\.push(?:_back)?\(/.test(code) && code.replace(/\.push(_back)?\(.*/s, ".pop$1()"),
      ...(expression.kind === "binary" &&
      operatorOf(expression) === "=" &&
      expression.left.kind !== "name" &&
      isScalar(typeOf(subject.program, expression.left)) &&
      expression.right.kind === "literal"
        ? (typeOf(subject.program, expression.left).base === "char"
            ? ["'.'", "'X'"]
            : subject.truthValues(expression.right.type)
          ).map((value) => `${subject.text(expression.left)} = ${value}`)
        : []),
    ];
    const withoutSpaces = (text: string): string => text.replace(/\s/g, "");
    const isMissing = (opposite: string): boolean =>
      !withoutSpaces(subject.text(within)).includes(withoutSpaces(opposite));
    const costOf = (opposite: string): number =>
      isMissing(opposite) && recursiveCalls.length > 0 && !isLater ? 1.6 : 2.7;
    const places = gaps.filter(
      ({ owner, offset }) =>
        recursiveCalls.length === 0 || (owner === parent && (isLater ? offset < from : offset > from)),
    );
    for (const opposite of opposites.filter(
      (each) => typeof each === "string" && each !== "" && subject.styled(each) !== code,
    )) {
      for (const gap of places)
        yield* subject.insert(isLater ? "mark" : "release", costOf(`${opposite}`), [gap, `${opposite};`]);
    }
  }
}

function* markOnStart(subject: Subject, search: Search): Generator<Candidate> {
  const { start } = subject.roles;
  if (!start) return;
  const calls = search.firstCalls;
  const gaps = subject.caseGaps.filter(
    ({ offset, function: within }) =>
      calls.length === 0 || calls.some((call) => offset <= call.from && contains(within, call)),
  );
  for (const [rank, { array, taken }] of marksOf(subject).entries()) {
    const isMarkedInSearch = storedIn(subject, array, search.function).length > 0;
    const isMarkedOutside =
      storedIn(subject, array, { from: 0, to: Infinity }).length > storedIn(subject, array, search.function).length;
    const marksHere =
      search.here &&
      subject
        .text(search.function)
        .replace(/\s/g, "")
        .includes(`${elementOf(array, search.here)}=${taken}`);
    const cost = (isMarkedInSearch && !isMarkedOutside && !marksHere ? Cost.suspected : Cost.common) + rank / 10;
    for (const [far, gap] of gaps
      .toReversed()
      .slice(0, calls.length > 0 ? 4 : undefined)
      .entries()) {
      yield* subject.insert("mark_start", cost + far / 5 + (gap.bare ? 0.3 : 0), [
        gap,
        `${elementOf(array, start)} = ${taken};`,
      ]);
    }
  }
}

export function* markEdits(subject: Subject): Generator<Candidate> {
  for (const search of subject.roles.searches) {
    for (const edits of [marksInSearch, undoings, markOnStart]) yield* edits(subject, search);
  }
}
