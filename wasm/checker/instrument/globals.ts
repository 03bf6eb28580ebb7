// What the instrumentation does with a program's global variables.
import { nameOfSymbol } from "./expressions.ts";
import type { IrFunction } from "./ir.ts";

/** Each is read at every call of a traced run. Programs have about ten. */
const MOST_INTEGERS = 32;

/** The names of the variables that the program defines outside its functions and namespaces. */
export function globalNames(declarations: readonly string[]): string[] {
  const pattern = /^@(?:_ZL\d+)?([A-Za-z]\w*) = (?:hidden|internal) (?:global|constant) /;
  return declarations.flatMap((line) => pattern.exec(line)?.[1] ?? []);
}

/** The global `int`s, since a search may keep its position in them. */
export function integerGlobals(declarations: readonly string[]): string[] {
  const pattern = /^(@[-\w.$]+) = (?:hidden|internal) global i32 /;
  return declarations.flatMap((line) => pattern.exec(line)?.[1] ?? []).slice(0, MOST_INTEGERS);
}

/** The entries of a global array, if it could be a table of steps, such as `dx[] = {0, 1, 0, -1}`. */
function stepsIn(declaration: string): number[] | undefined {
  const entries = [...declaration.matchAll(/[[ ]i(?:16|32|64) (-?\d+)[,\]]/g)].map(([, entry]) => Number(entry));
  return entries.length >= 3 && entries.every((entry) => Math.abs(entry) <= 1) ? entries : undefined;
}

/** The line that declares a table of steps that a function reads. Four moves cancel out, so one that does not comes first. */
export function lineOfMoveTable(
  { blocks }: IrFunction,
  declarations: readonly string[],
  sourceLines: readonly string[],
): number | undefined {
  const tables = new Map(declarations.map((line) => [/^@[-\w.$]+/.exec(line)?.[0], stepsIn(line)]));
  const symbols = blocks.flatMap(({ instructions }) =>
    instructions.flatMap(({ text }) => text.match(/@[-\w.$]+/g) ?? []),
  );
  const used = symbols.filter((symbol) => tables.get(symbol));
  const table = used.find((symbol) => tables.get(symbol)?.reduce((sum, entry) => sum + entry) !== 0) ?? used[0];
  if (!table) return undefined;
  const line = sourceLines.findIndex((text) => text.split(/\W+/).includes(nameOfSymbol(table)));
  return line < 0 ? undefined : line + 1;
}
