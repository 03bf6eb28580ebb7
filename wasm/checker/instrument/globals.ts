// What the instrumentation does with a program's global variables.
import { nameOfSymbol } from "./expressions.ts";
import type { IrFunction } from "./ir.ts";

/** Enough for a few rows of the arrays that students declare. */
export const PADDING = 4096;

/** Each is read at every call of a traced run. Programs have about ten. */
const MOST_INTEGERS = 32;

/**
 * Puts zeros on both sides of an array. Many right programs read just outside one, and on the judge mostly find zeros
 * there. Without this, the verdict would depend on which variable our linker happened to put next.
 */
export function padded(declaration: string): string {
  const [, symbol, type] =
    /^(@[-\w.$]+) = (?:hidden|internal) global (\[.*\]) zeroinitializer, align \d+$/.exec(declaration) ?? [];
  if (!symbol) return declaration;
  const pad = `[${PADDING} x i8]`;
  return (
    `${symbol}.padded = internal global { ${pad}, ${type}, ${pad} } zeroinitializer, align 16\n` +
    `${symbol} = internal alias ${type}, getelementptr (i8, ptr ${symbol}.padded, i32 ${PADDING})`
  );
}

/** The global `int`s, since a search may keep its position in them. */
export function integerGlobals(declarations: readonly string[]): string[] {
  const pattern = /^(@[-\w.$]+) = (?:hidden|internal) global i32 /;
  return declarations.flatMap((line) => pattern.exec(line)?.[1] ?? []).slice(0, MOST_INTEGERS);
}

/** The line that declares the first table of steps, such as `dx[] = {0, 1, 0, -1}`, that a function reads. */
export function lineOfMoveTable(
  { blocks }: IrFunction,
  declarations: readonly string[],
  sourceLines: readonly string[],
): number | undefined {
  const tables = declarations.flatMap((line) => /^(@[-\w.$]+) = .*i(?:8|16|32|64) -1\b.*\]/.exec(line)?.[1] ?? []);
  const used = blocks.flatMap(({ instructions }) => instructions.flatMap(({ text }) => text.match(/@[-\w.$]+/g) ?? []));
  const table = used.find((symbol) => tables.includes(symbol));
  if (!table) return undefined;
  const line = sourceLines.findIndex((text) => text.split(/\W+/).includes(nameOfSymbol(table)));
  return line < 0 ? undefined : line + 1;
}
