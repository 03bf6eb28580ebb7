// Edits of the table of moves, such as `dx[] = {1, -1, 0, 0}`.

import { type Expression, numberOf, type Variable } from "../../syntax/tree.ts";
import { type Candidate, type Change, Cost, insertAt, replaceWith } from "../candidate.ts";
import { entriesOf } from "../roles.ts";
import type { Subject } from "../subject.ts";

const MOVES = ["0,1", "0,-1", "1,0", "-1,0"];

/** Whether the numbers of all the tables are the four moves: in pairs, in two halves, or as five that overlap. */
function areFourMoves(numbers: readonly number[]): boolean {
  const layouts =
    numbers.length === 5
      ? [[1, 1]]
      : numbers.length === 8
        ? [
            [2, 1],
            [1, 4],
          ]
        : [];
  return layouts.some(([stride = 0, apart = 0]) => {
    const moves = [0, 1, 2, 3].map((move) => `${numbers[move * stride]},${numbers[move * stride + apart]}`);
    return MOVES.every((move) => moves.includes(move));
  });
}

const assignment = (table: Variable, index: number, number: number): string =>
  `((int *)&${table.name}[0])[${index}] = ${number};`;

export function* tableEdits(subject: Subject): Generator<Candidate> {
  const entries = subject.roles.tables.flatMap((table) =>
    entriesOf(table.value as Expression).map((node, index) => ({ table, node, index })),
  );
  const numbers = entries.map(({ node }) => numberOf(node) ?? 0);
  const changeOf = ({ table, node, index }: (typeof entries)[number], number: number): Change => {
    const splices = [replaceWith(node, String(number))];
    return table.place === "global"
      ? { how: "initialise", code: assignment(table, index, number), splices }
      : { how: "replace", site: node, splices };
  };

  for (const [at, entry] of entries.entries()) {
    for (const number of [-1, 0, 1].filter((each) => each !== numbers[at])) {
      const changed = numbers.with(at, number);
      yield {
        kind: "move_table",
        cost: areFourMoves(changed) ? Cost.suspected : 4,
        changes: [changeOf(entry, number)],
      };
      if (areFourMoves(numbers) || areFourMoves(changed)) continue;
      for (const [later, other] of [...entries.entries()].slice(at + 1)) {
        for (const second of [-1, 0, 1].filter(
          (each) => each !== numbers[later] && areFourMoves(changed.with(later, each)),
        )) {
          yield { kind: "move_table", cost: 1.5, changes: [changeOf(entry, number), changeOf(other, second)] };
        }
      }
    }
  }

  // A table with room for four moves that lists only three.
  const [table] = subject.roles.tables;
  const last = table?.value?.kind === "list" ? table.value.items.at(-1) : undefined;
  if (!table || !last || numbers.length !== 6 || entries[5]?.table !== table || table.place !== "global") return;
  if (numberOf(table.sizes[0]) !== 4) return;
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
