// Inserts a test that the search lacks, as a statement of its own or as one more part of a condition.
import type { EditKind } from "../../report.ts";
import { calleeOf, contains, type Expression, enclosing, nodesIn, ofKind } from "../../syntax/tree.ts";
import { COMPARISONS, isLogical } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { type Cell, elementsIn, type Search } from "../roles.ts";
import { operatorOf } from "../sites.ts";
import type { LiveCell, Subject } from "../subject.ts";
import { elementOf, marksOf } from "./marks.ts";

const { suspected, common, plausible } = Cost;

/** A reason to refuse a cell. It holds if any one of its parts does; `opposite` holds if all of its parts do. */
interface Refusal {
  readonly kind: EditKind;
  readonly cost: number;
  readonly parts: readonly string[];
  readonly opposite: readonly string[];
}

const OPPOSITES: Readonly<Record<string, string>> = {
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  "==": "!=",
  "!=": "==",
};
const oppositeOf = (part: string): string =>
  / (?:[<>]=?|[=!]=) /.test(part)
    ? part.replace(/(?<= )(?:[<>]=?|[=!]=)(?= )/, (operator) => OPPOSITES[operator] ?? "")
    : part.startsWith("!")
      ? part.slice(1)
      : `!${part}`;
const refusal = (kind: EditKind, cost: number, ...parts: string[]): Refusal => ({
  kind,
  cost,
  parts,
  opposite: parts.map(oppositeOf),
});

/** The code of the search and of its helpers, without spaces. */
const codeOfSearch = (subject: Subject): string =>
  ofKind(subject.program.nodes, "function")
    .filter((each) => each.parameters.length > 0 || subject.roles.searches.some((search) => search.function === each))
    .map((each) => subject.text(each))
    .join("")
    .replace(/\s/g, "");

/** Whether the board's rows are stored from 0 or from 1. */
function firstRow(subject: Subject): 0 | 1 {
  const { rows = "" } = subject.roles;
  const loop = ofKind(subject.program.nodes, "loop").find(
    ({ test }) => test?.kind === "binary" && subject.text(test.right) === rows,
  );
  if (loop) return operatorOf(loop.test) === "<=" ? 1 : 0;
  // It may be a macro, such as `rep(i, 1, n)`.
  return new RegExp(`,\\s*1\\s*,\\s*${rows}\\s*\\)`).test(subject.program.text) ? 1 : 0;
}

function boundsOf(subject: Subject, { row, col }: Cell): Refusal[] {
  const { rows, cols } = subject.roles;
  if (!rows || !cols) return [];
  const first = firstRow(subject);
  const past = first === 0 ? ">=" : ">";
  const [top, bottom, left, right] = [
    `${row} < ${first}`,
    `${row} ${past} ${rows}`,
    `${col} < ${first}`,
    `${col} ${past} ${cols}`,
  ];
  const compared = (name: string): boolean => new RegExp(`[<>]=?${name}\\b|\\b${name}[<>]`).test(codeOfSearch(subject));
  const [lacksRows, lacksCols] = [!compared(rows), !compared(cols)];
  return [
    refusal("bounds_test", lacksRows && lacksCols ? 1.2 : plausible, top, bottom, left, right),
    refusal("bounds_test", lacksRows && lacksCols ? 1.1 : 2.8, bottom, right),
    refusal("bounds_test", 2.7, top, left),
    refusal("bounds_test", 2.8, top, bottom),
    refusal("bounds_test", 2.8, left, right),
    refusal("bounds_test", lacksRows ? suspected : 2.6, bottom),
    refusal("bounds_test", lacksCols ? suspected : 2.6, right),
    refusal("bounds_test", 2.5, top),
    refusal("bounds_test", 2.5, left),
  ];
}

function refusalsOf(subject: Subject, cell: Cell): Refusal[] {
  const { grid } = subject.roles;
  const code = codeOfSearch(subject);
  const walls =
    grid?.type.base === "char"
      ? [refusal("wall_test", /[=!]='[X.]'/.test(code) ? plausible : suspected, `${elementOf(grid, cell)} == 'X'`)]
      : [];
  const marks = marksOf(subject).flatMap(({ array, taken }) => {
    if (array === grid && taken === "'X'") return [];
    const isRead = new RegExp(`\\b${array.name}\\[[^;=]*\\](?:[)|&]|[=!]=)`).test(code);
    const element = elementOf(array, cell);
    return refusal(
      "mark_test",
      isRead ? plausible : suspected,
      /^(?:1|true)$/.test(taken) ? element : `${element} == ${taken}`,
    );
  });
  const both =
    walls[0] && marks[0]
      ? [refusal("wall_test", Math.max(walls[0].cost, marks[0].cost) + 0.2, ...walls[0].parts, ...marks[0].parts)]
      : [];
  // A helper such as `inside(x, y)` that is written, and never called.
  const helpers = ofKind(subject.program.nodes, "function")
    .filter(
      ({ name, parameters }) => parameters.length === 2 && !subject.all("call").some((call) => calleeOf(call) === name),
    )
    .flatMap(({ name }) =>
      ["", "!"].map((not) => refusal("bounds_test", 0.9, `${not}${name}(${cell.row}, ${cell.col})`)),
    );
  return [...helpers, ...boundsOf(subject, cell), ...walls, ...marks, ...both];
}

/** Ways to say that a cell is the door. */
function atDoor({ roles: { door, grid } }: Subject, cell: Cell): string[] {
  return [
    ...(door ? [`${cell.row} == ${door.row} && ${cell.col} == ${door.col}`] : []),
    ...(grid?.type.base === "char" ? [`${elementOf(grid, cell)} == 'D'`] : []),
  ];
}

/** Ways to say that the dog is on a cell at time T. Its search may count up or down. */
function onTime({ roles: { time } }: Subject, { counters }: Search, isHere: boolean): string[] {
  return counters.flatMap((counter) => [
    ...(time && counter !== time ? [isHere ? `${counter} == ${time}` : `${counter} + 1 == ${time}`] : []),
    `${counter} == ${isHere ? 0 : 1}`,
  ]);
}

function* newStatements(subject: Subject, search: Search, cell: LiveCell): Generator<Candidate> {
  const { function: within, recursiveCalls } = search;
  const failure = subject.failureOf(within);
  const lastCall = Math.max(...recursiveCalls.filter((call) => contains(cell.live, call)).map(({ from }) => from));
  const gaps = subject
    .gapsFor(search, cell)
    .filter(({ offset, bare, next }) => !bare && next && (offset <= lastCall || lastCall < 0));
  const hasDoorTest =
    atDoor(subject, cell).length > 0 &&
    /'D'/.test(
      codeOfSearch(subject) +
        (subject.roles.door && codeOfSearch(subject).includes(`==${subject.roles.door.row}`) ? "'D'" : ""),
    );
  for (const [late, gap] of gaps.entries()) {
    if (!cell.isHere && !gap.loop) continue;
    const leave = cell.isHere ? failure : "continue;";
    // A test is best put before all else that uses the cell, so later places are tried with fewer forms.
    for (const { kind, cost, parts } of refusalsOf(subject, cell).filter(
      (each) => late < 2 || each.kind !== "bounds_test",
    )) {
      yield* subject.insert(kind, cost + 0.1 + late / 5, [gap, `if (${parts.join(" || ")}) ${leave}`]);
    }
    for (const door of atDoor(subject, cell)) {
      yield* subject.insert("stop_at_door", common + late / 20, [gap, `if (${door}) ${leave}`]);
      for (const time of onTime(subject, search, cell.isHere)) {
        const successes =
          failure === "return;"
            ? subject.roles.flags.map(({ name, type }) => `${name} = ${subject.truthValues(type.base)[1]};`)
            : [failure.replace("0", "1").replace("false", "true")];
        const tests = successes.map((success) =>
          cell.isHere && failure !== "return;"
            ? `if (${door}) return ${time};`
            : `if (${door}) { if (${time}) ${success} ${leave} }`,
        );
        for (const test of tests)
          yield* subject.insert("door_test", (hasDoorTest ? 4 : suspected) + late / 10, [gap, test]);
      }
    }
  }
}

/** `condition || part` and `condition && part`. A test of the bounds goes first, since it guards the rest. */
function* longerCondition(
  subject: Subject,
  condition: Expression,
  { kind, cost, parts, opposite }: Refusal,
): Generator<Candidate> {
  const operator = operatorOf(condition);
  const code = subject.text(condition).replace(/\s/g, "");
  for (const [joint, added] of [
    ["||", parts],
    ["&&", opposite],
  ] as const) {
    if ((isLogical(operator) && operator !== joint) || !subject.canName(added.join(" "), condition.scope)) continue;
    if (added.some((part) => code.includes(part.replace(/\s/g, "")))) continue;
    const text = added.join(` ${joint} `);
    // A bound belongs with the other bounds.
    const hasSiblings = /[<>]=?[01]\b/.test(code);
    const guardsRest = kind === "bounds_test" && code.includes("[");
    const splice = guardsRest
      ? insertAt(condition.from, subject.styled(`${text} ${joint} `))
      : insertAt(condition.to, subject.styled(` ${joint} ${text}`));
    yield* subject.edit(kind, cost + (hasSiblings || kind !== "bounds_test" ? 0 : 0.3), condition, splice);
  }
}

/** The tests of a function, and what it returns if that is a condition. */
const conditionsOf = (within: Search["function"]): Expression[] =>
  nodesIn(within)
    .flatMap((node) => {
      if (node.kind === "if") return node.test;
      const operator = node.kind === "return" ? operatorOf(node.value) : "";
      return node.kind === "return" && node.value && (isLogical(operator) || COMPARISONS.includes(operator))
        ? node.value
        : [];
    })
    .filter((test) => test.kind !== "conditional" && operatorOf(test) !== "," && operatorOf(test) !== "=");

const mentions = (code: string, { row, col }: Cell): boolean =>
  [row, col].some((name) =>
    code
      .replace(/\s/g, "")
      .split(name.replace(/\s/g, ""))
      .some((piece, index, all) => index > 0 && !/^\w/.test(piece) && !/[\w.]$/.test(all[index - 1] ?? "")),
  );

function* longerConditions(subject: Subject, search: Search, cell: LiveCell): Generator<Candidate> {
  for (const condition of conditionsOf(search.function).filter((each) => contains(cell.live, each))) {
    const code = subject.text(condition);
    const isAboutCell = mentions(code, cell);
    if (isAboutCell) for (const each of refusalsOf(subject, cell)) yield* longerCondition(subject, condition, each);
    if (!isAboutCell && !search.counters.some((counter) => mentions(code, { row: counter, col: counter }))) continue;
    // One half of "at the door, at time T".
    const halves = atDoor(subject, cell).flatMap((door) =>
      door.includes("&&") ? [door, ...door.split(" && ")] : door,
    );
    for (const half of [...halves, ...onTime(subject, search, cell.isHere)]) {
      const parts = half.split(" && ");
      yield* longerCondition(subject, condition, {
        kind: "door_test",
        cost: 2.6,
        parts: parts.map(oppositeOf),
        opposite: parts,
      });
    }
    for (const half of halves.filter((each) => !each.includes("&&")))
      yield* longerCondition(subject, condition, refusal("door_test", 3.3, half));
  }
}

/** A helper such as `inside(x, y)`, whose first two parameters are a cell. */
function* longerHelpers(subject: Subject): Generator<Candidate> {
  for (const helper of ofKind(subject.program.nodes, "function")) {
    const [row, col] = helper.parameters
      .filter(({ type }) => type.base === "int" && type.rank === 0)
      .map(({ name }) => name);
    const [element] = elementsIn(helper, subject.roles.tables);
    const cell =
      row && col
        ? { row, col }
        : element && helper.parameters.length > 0 && { row: subject.text(element.row), col: subject.text(element.col) };
    if (!cell || helper.returns.base === "void" || subject.roles.searches.some((search) => search.function === helper))
      continue;
    const [gap, last] = [
      subject.gapsIn(helper)[0],
      subject.gapsIn(helper).findLast(({ owner }) => owner === helper.body),
    ];
    for (const each of refusalsOf(subject, cell)) {
      for (const condition of conditionsOf(helper))
        if (enclosing(condition, "function") === helper) yield* longerCondition(subject, condition, each);
      const place = each.kind === "bounds_test" ? gap : last;
      if (place)
        yield* subject.insert(each.kind, each.cost + 0.2, [
          place,
          `if (${each.parts.join(" || ")}) ${subject.failureOf(helper)}`,
        ]);
    }
  }
}

/** Tests that need no cell: the path is already found, or the time is over. */
function* earlyStops(subject: Subject, { function: within, counters }: Search): Generator<Candidate> {
  const { flags, time } = subject.roles;
  const tests = [
    ...flags.map(({ name }) => name),
    ...counters.flatMap((counter) => [`${counter} > ${time}`, `${counter} < 0`]),
  ];
  for (const [late, gap] of subject
    .gapsIn(within)
    .filter(({ owner, next }) => owner === within.body && next)
    .slice(0, 2)
    .entries()) {
    for (const test of tests) {
      yield* subject.insert("early_stop", plausible + late / 10, [gap, `if (${test}) ${subject.failureOf(within)}`]);
    }
  }
}

/** A success that does not ask the time, as `return 1` at the door; and a move that goes on after a success. */
function* missingConditions(subject: Subject, search: Search): Generator<Candidate> {
  for (const node of ofKind(nodesIn(search.function), "literal")) {
    const isResult =
      node.parent?.kind === "return" ||
      (operatorOf(node.parent) === "=" && node.parent?.kind === "binary" && node.parent.left.kind === "name");
    if (!isResult || !/^(?:1|true)$/.test(node.text)) continue;
    for (const time of onTime(subject, search, true).filter((code) => subject.canName(code, node.scope))) {
      yield* subject.edit("door_test", 2.5, node, replaceWith(node, subject.styled(time)));
    }
  }
  for (const { test, yes } of ofKind(nodesIn(search.function), "if")) {
    if (!search.recursiveCalls.some((call) => contains(yes, call))) continue;
    for (const { name } of subject.roles.flags) yield* longerCondition(subject, test, refusal("early_stop", 2.8, name));
  }
}

export function* guards(subject: Subject): Generator<Candidate> {
  for (const search of subject.roles.searches) {
    for (const cell of subject.cellsOf(search)) {
      yield* newStatements(subject, search, cell);
      yield* longerConditions(subject, search, cell);
    }
    yield* earlyStops(subject, search);
    yield* missingConditions(subject, search);
  }
  yield* longerHelpers(subject);
}
