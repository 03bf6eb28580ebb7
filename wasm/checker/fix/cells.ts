// Finds the cells that a search works on: the one that the dog is on, and those that it may move to.

import {
  ancestorsOf,
  contains,
  type FunctionNode,
  isExpression,
  isStatement,
  type Node,
  nodesIn,
  type Program,
  type Span,
  textOf,
  type Variable,
} from "../syntax/tree.ts";
import { withoutSpaces } from "./code.ts";
import { type Cell, cellPassed, elementsIn, type Search } from "./roles.ts";
import { isWritten } from "./usage.ts";

/** A cell that a function works on, and the part of the function in which its names stand for that cell. */
export interface LiveCell extends Cell {
  readonly live: Span;
  /** Whether it is the cell that the dog is on, and not the next one. */
  readonly isHere: boolean;
}

/** Such as `vis[nx][ny]`. */
export const elementOf = ({ name }: Variable, { row, col }: Cell): string => `${name}[${row}][${col}]`;

export const isSameCell = (a: Cell, b: Cell): boolean =>
  withoutSpaces(a.row) === withoutSpaces(b.row) && withoutSpaces(a.col) === withoutSpaces(b.col);

/** From where both names are set, to the end of the loop or the outermost statement that holds `use`. */
function liveSpanOf(program: Program, { body }: FunctionNode, use: Node, { row, col }: Cell): Span {
  const around = ancestorsOf(use).filter((each) => isStatement(each) && contains(body, each));
  const region = around.find(({ kind }) => kind === "loop") ?? around.at(-2) ?? body;
  const setsCell = (node: Node): boolean =>
    node.kind === "declaration"
      ? node.variables.some(({ name }) => name === row || name === col)
      : isExpression(node) && [row, col].includes(textOf(program, node)) && isWritten(program, node);
  const earlierSets = nodesIn(region).filter((node) => node.to <= use.from && setsCell(node));
  return { from: Math.max(region.from, ...earlierSets.map(({ to }) => to)), to: region.to };
}

export function cellsIn(program: Program, search: Search, tables: readonly Variable[]): LiveCell[] {
  const { function: within, here, recursiveCalls } = search;
  const indexed = elementsIn(within, tables).map(({ node, row, col }) => ({
    use: node,
    cell: { row: textOf(program, row), col: textOf(program, col) },
  }));
  const passed = recursiveCalls.map((use) => ({ use, cell: cellPassed(program, search, use) }));
  const cells: LiveCell[] = here ? [{ ...here, live: within.body, isHere: true }] : [];
  for (const { use, cell } of [...indexed, ...passed]) {
    if (!cell || cells.some((known) => isSameCell(known, cell))) continue;
    // A copy of `x++` would change x a second time.
    const hasEffect = /\+\+|--/.test(cell.row + cell.col);
    if (!hasEffect) cells.push({ ...cell, live: liveSpanOf(program, within, use, cell), isHere: false });
  }
  return cells;
}
