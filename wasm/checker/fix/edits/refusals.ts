// The reasons why a search refuses a cell, written in the program's own names. guards.ts finds places for them.

import type { EditKind } from "../../report.ts";
import { calleeOf, ofKind } from "../../syntax/tree.ts";
import { Cost } from "../candidate.ts";
import { elementOf } from "../cells.ts";
import { literally, withoutSpaces } from "../code.ts";
import type { Cell, Search } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { operatorOf } from "../usage.ts";
import { marksOf } from "./marks.ts";

/** A reason to refuse a cell. It holds if any one of its parts does. */
export interface Refusal {
  readonly kind: EditKind;
  readonly cost: number;
  readonly parts: readonly string[];
}

export const refusal = (kind: EditKind, cost: number, ...parts: string[]): Refusal => ({ kind, cost, parts });

const OPPOSITES: Readonly<Record<string, string>> = {
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  "==": "!=",
  "!=": "==",
};

/** `x >= 0` for `x < 0`, and `!a` for `a`. */
export function oppositeOf(part: string): string {
  const comparison = /(?<= )(?:[<>]=?|[=!]=)(?= )/;
  if (comparison.test(part)) return part.replace(comparison, (operator) => OPPOSITES[operator] ?? "");
  return part.startsWith("!") ? part.slice(1) : `!${part}`;
}

/** The code of the search and of its helpers, without spaces. */
function codeOfSearch(subject: Subject): string {
  const functions = ofKind(subject.program.nodes, "function").filter(
    (each) => each.parameters.length > 0 || subject.isSearch(each),
  );
  return withoutSpaces(functions.map((each) => subject.text(each)).join(""));
}

/** Whether the board's rows are stored from 0 or from 1. */
function firstRow(subject: Subject, rows: string): 0 | 1 {
  const loop = ofKind(subject.program.nodes, "loop").find(
    ({ test }) => test?.kind === "binary" && subject.text(test.right) === rows,
  );
  if (loop) return operatorOf(loop.test) === "<=" ? 1 : 0;
  // It may be a macro, such as `rep(i, 1, n)`.
  return new RegExp(`,\\s*1\\s*,\\s*${literally(rows)}\\s*\\)`).test(subject.program.text) ? 1 : 0;
}

function offBoard(subject: Subject, { row, col }: Cell): Refusal[] {
  const { rows, cols } = subject.roles;
  if (!rows || !cols) return [];
  const first = firstRow(subject, rows);
  const past = first === 0 ? ">=" : ">";
  const [top, bottom] = [`${row} < ${first}`, `${row} ${past} ${rows}`];
  const [left, right] = [`${col} < ${first}`, `${col} ${past} ${cols}`];
  // Such as `x>=n` or `n>x`.
  const isCompared = (name: string): boolean =>
    new RegExp(`[<>]=?${literally(name)}(?!\\w)|(?<!\\w)${literally(name)}[<>]`).test(codeOfSearch(subject));
  const [lacksRows, lacksCols] = [!isCompared(rows), !isCompared(cols)];
  return [
    refusal("bounds_test", lacksRows && lacksCols ? 1.2 : Cost.plausible, top, bottom, left, right),
    refusal("bounds_test", lacksRows && lacksCols ? 1.1 : 2.8, bottom, right),
    refusal("bounds_test", 2.7, top, left),
    refusal("bounds_test", 2.8, top, bottom),
    refusal("bounds_test", 2.8, left, right),
    refusal("bounds_test", lacksRows ? Cost.suspected : 2.6, bottom),
    refusal("bounds_test", lacksCols ? Cost.suspected : 2.6, right),
    refusal("bounds_test", 2.5, top),
    refusal("bounds_test", 2.5, left),
  ];
}

function onWall(subject: Subject, cell: Cell): Refusal[] {
  const { grid } = subject.roles;
  if (grid?.type.base !== "char") return [];
  // Such as `=='X'` or `!='.'`.
  const isTested = /[=!]='[X.]'/.test(codeOfSearch(subject));
  return [refusal("wall_test", isTested ? Cost.plausible : Cost.suspected, `${elementOf(grid, cell)} == 'X'`)];
}

function onMark(subject: Subject, cell: Cell): Refusal[] {
  const code = codeOfSearch(subject);
  return marksOf(subject).flatMap(({ array, taken }) => {
    // The test for a wall covers this mark.
    if (array === subject.roles.grid && taken === "'X'") return [];
    // An element, and after it `)`, `||`, `&&`, `==` or `!=`.
    const isTested = new RegExp(`\\b${array.name}\\[[^;=]*\\](?:[)|&]|[=!]=)`).test(code);
    const element = elementOf(array, cell);
    const test = taken === "1" || taken === "true" ? element : `${element} == ${taken}`;
    return refusal("mark_test", isTested ? Cost.plausible : Cost.suspected, test);
  });
}

/** A helper such as `inside(x, y)` that is written, and never called. */
function byUnusedHelper(subject: Subject, { row, col }: Cell): Refusal[] {
  const called = subject.all("call").map(calleeOf);
  return ofKind(subject.program.nodes, "function")
    .filter(({ name, parameters }) => parameters.length === 2 && !called.includes(name))
    .flatMap(({ name }) => [`${name}(${row}, ${col})`, `!${name}(${row}, ${col})`])
    .map((test) => refusal("unused_helper", 0.9, test));
}

export function refusalsOf(subject: Subject, cell: Cell): Refusal[] {
  const [walls, marks] = [onWall(subject, cell), onMark(subject, cell)];
  const [wall, mark] = [walls[0], marks[0]];
  const both =
    wall && mark ? [refusal("wall_test", Math.max(wall.cost, mark.cost) + 0.2, ...wall.parts, ...mark.parts)] : [];
  return [...byUnusedHelper(subject, cell), ...offBoard(subject, cell), ...walls, ...marks, ...both];
}

/** Ways to say that a cell is the door. */
export function atDoor({ roles: { door, grid } }: Subject, cell: Cell): string[] {
  return [
    ...(door ? [`${cell.row} == ${door.row} && ${cell.col} == ${door.col}`] : []),
    ...(grid?.type.base === "char" ? [`${elementOf(grid, cell)} == 'D'`] : []),
  ];
}

/** Whether the search seems to ask already if a cell is the door. */
export function hasDoorTest(subject: Subject): boolean {
  const { door } = subject.roles;
  const code = codeOfSearch(subject);
  return code.includes("'D'") || (door !== undefined && code.includes(`==${door.row}`));
}

/** Ways to say that the dog is on a cell at time T. Its search may count up or down. */
export function onTime({ roles: { time } }: Subject, { counters }: Search, isHere: boolean): string[] {
  return counters.flatMap((counter) => [
    ...(time && counter !== time ? [isHere ? `${counter} == ${time}` : `${counter} + 1 == ${time}`] : []),
    `${counter} == ${isHere ? 0 : 1}`,
  ]);
}
