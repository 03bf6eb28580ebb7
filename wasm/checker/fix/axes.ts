// Guesses which names are about rows, and which about columns. Mixing the two up is the most common slip of a name.

import { type Expression, ofKind, type Program, textOf, withoutBrackets } from "../syntax/tree.ts";
import { COMPARISONS } from "../syntax/types.ts";
import { type Cell, elementsIn, type Roles } from "./roles.ts";
import { operatorOf, ownFunction } from "./usage.ts";

export interface Axes {
  /** 1 for a row, -1 for a column, and 0 if it is neither or nothing tells. */
  of(code: string): number;
  /** The name that does the same for the other axis: `y` for `x`, and `m` for `n`. */
  twinOf(code: string): string | undefined;
  /** Whether it stands where a name of the other axis belongs. */
  isMisplaced(node: Expression): boolean;
}

/** `cells` are those that the searches work on. */
export function axesOf(program: Program, roles: Roles, cells: readonly Cell[]): Axes {
  const { rows = "", cols = "", start, door, tables } = roles;
  const elements = program.top.flatMap((top) => elementsIn(top, tables));
  const pairs: (Cell | undefined)[] = [
    { row: rows, col: cols },
    start,
    door,
    ...cells,
    ...elements.map(({ row, col }) => ({ row: textOf(program, row), col: textOf(program, col) })),
    tables.length === 2 ? { row: tables[0]?.name ?? "", col: tables[1]?.name ?? "" } : undefined,
  ];
  const votes = new Map<string, number>();
  const twins = new Map<string, string>();
  for (const { row, col } of pairs.filter((pair) => pair !== undefined)) {
    votes.set(row, (votes.get(row) ?? 0) + 1).set(col, (votes.get(col) ?? 0) - 1);
    if (row !== col && !twins.has(row) && !twins.has(col)) twins.set(row, col).set(col, row);
  }
  const of = (code: string): number => Math.sign(votes.get(code) ?? 0);
  const axisOf = (node: Expression): number => of(textOf(program, withoutBrackets(node)));

  /** The axis that its place calls for. */
  function wanted(node: Expression): number {
    const { parent } = node;
    const element = elements.find(({ row, col }) => row === node || col === node);
    if (element) return element.row === node ? 1 : -1;
    if (parent?.kind === "call")
      return of(ownFunction(program, parent)?.parameters[parent.args.indexOf(node)]?.name ?? "");
    const operator = operatorOf(parent);
    const [pair] = parent ? ofKind([parent], "binary") : [];
    if (!pair || !(COMPARISONS.includes(operator) || operator === "-" || operator === "=")) return 0;
    return axisOf(pair.left === node ? pair.right : pair.left);
  }
  return { of, twinOf: (code) => twins.get(code), isMisplaced: (node) => wanted(node) * axisOf(node) < 0 };
}
