// Edits of the table of moves, such as `dx[] = {1, -1, 0, 0}`.

import { type Expression, numberOf, type Variable } from "../../syntax/tree.ts";
import { type Candidate, type Change, Cost, insertAt, replaceWith } from "../candidate.ts";
import { entriesOf } from "../roles.ts";
import type { Subject } from "../subject.ts";

const MOVES = ["0,1", "0,-1", "1,0", "-1,0"];

/** Whether the numbers of all the tables, one after another, are the four moves. */
function areFourMoves(numbers: readonly number[]): boolean {
  // Each move begins `stride` numbers after the one before it. Its two numbers are `apart` from each other.
  const fits = (stride: number, apart: number): boolean => {
    const moves = [0, 1, 2, 3].map((move) => `${numbers[move * stride]},${numbers[move * stride + apart]}`);
    return MOVES.every((move) => moves.includes(move));
  };
  // Five numbers overlap, as in `{0, 1, 0, -1, 0}`. Eight are four pairs, or `dx` and then `dy`.
  if (numbers.length === 5) return fits(1, 1);
  return numbers.length === 8 && (fits(2, 1) || fits(1, 4));
}

/** Sets a number of a table at run time, whatever the table's shape. Only the schema holds this code. */
const assignment = (table: Variable, index: number, number: number): string =>
  `((int *)&${table.name}[0])[${index}] = ${number};`;

/** One number of a table. */
interface Entry {
  readonly table: Variable;
  readonly node: Expression;
  readonly index: number;
}

function changeOf({ table, node, index }: Entry, number: number): Change {
  const splices = [replaceWith(node, String(number))];
  return table.place === "global"
    ? { how: "initialise", code: assignment(table, index, number), splices }
    : { how: "replace", site: node, splices };
}

/** Changes one number; or two, if only that gives the four moves. */
function* otherSteps(entries: readonly Entry[], numbers: readonly number[]): Generator<Candidate> {
  const edits = entries.flatMap((entry, at) =>
    [-1, 0, 1]
      .filter((number) => number !== numbers[at])
      .map((number) => ({ at, number, change: changeOf(entry, number) })),
  );
  for (const first of edits) {
    const changed = numbers.with(first.at, first.number);
    yield { kind: "move_table", cost: areFourMoves(changed) ? Cost.suspected : Cost.unusual, changes: [first.change] };
    if (areFourMoves(numbers) || areFourMoves(changed)) continue;
    for (const { at, number, change } of edits) {
      if (at > first.at && areFourMoves(changed.with(at, number)))
        yield { kind: "move_table", cost: 1.5, changes: [first.change, change] };
    }
  }
}

/** For a table with room for four moves that lists only three. */
function* fourthMove(subject: Subject, entries: readonly Entry[], numbers: readonly number[]): Generator<Candidate> {
  const [table] = subject.roles.tables;
  const last = table?.value?.kind === "list" ? table.value.items.at(-1) : undefined;
  const listsThreeMoves = entries.length === 6 && entries.every((entry) => entry.table === table);
  if (!last || !listsThreeMoves || table?.place !== "global" || numberOf(table.sizes[0]) !== 4) return;
  for (const [row = 0, col = 0] of MOVES.map((move) => move.split(",").map(Number))) {
    if (!areFourMoves([...numbers, row, col])) continue;
    const text = subject.styled(last.kind === "list" ? `, {${row}, ${col}}` : `, ${row}, ${col}`);
    const code = assignment(table, 6, row) + assignment(table, 7, col);
    yield {
      kind: "missing_move",
      cost: Cost.suspected,
      changes: [{ how: "initialise", code, splices: [insertAt(last.to, text)] }],
    };
  }
}

export function* tableEdits(subject: Subject): Generator<Candidate> {
  const entries = subject.roles.tables.flatMap((table) =>
    entriesOf(table.value as Expression).map((node, index) => ({ table, node, index })),
  );
  const numbers = entries.map(({ node }) => numberOf(node) ?? 0);
  yield* otherSteps(entries, numbers);
  yield* fourthMove(subject, entries, numbers);
}
