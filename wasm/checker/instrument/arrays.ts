// Gives a program's arrays fixed addresses above the stack, with unused memory on both sides of each. Many right
// programs read just outside an array, and their verdict must not depend on which variable our linker put next. It also
// lets the runtime notice a write outside an array, and keeps megabytes of zeros out of the object file.
import { nameOfSymbol } from "./expressions.ts";
import { type IrModule, splitOperands } from "./ir.ts";
import type { PaddedArray } from "./program-map.ts";
import { MAX_MEMORY, PADDING } from "./runtime.ts";

/** A larger array in `main` stays on the stack, so that one which is too large for a real stack overflows ours too. */
const MOST_LOCAL_BYTES = 1 << 16;
/** A smaller global struct costs the compiler nothing, so it stays where it is. */
const LEAST_STRUCT_BYTES = 1 << 16;

interface Layout {
  readonly size: number;
  readonly align: number;
}

const roundUp = (size: number, align: number): number => Math.ceil(size / align) * align;

/** Never too small, though a packed struct comes out too large. */
function layoutOf(type: string, structs: ReadonlyMap<string, string>): Layout {
  const [, length, element] = /^\[(\d+) x (.*)\]$/.exec(type) ?? [];
  if (element) {
    const { size, align } = layoutOf(element, structs);
    return { size: size * Number(length), align };
  }
  const fields = /^<?\{(.*)\}>?$/.exec(structs.get(type) ?? type)?.[1];
  if (fields === undefined) {
    const size = { i1: 1, i8: 1, i16: 2, i32: 4, float: 4, ptr: 4, i64: 8, double: 8 }[type] ?? 16;
    return { size, align: size };
  }
  let [size, align] = [0, 1];
  for (const field of splitOperands(fields).map((each) => layoutOf(each, structs))) {
    size = roundUp(size, field.align) + field.size;
    align = Math.max(align, field.align);
  }
  return { size: roundUp(size, align), align };
}

export interface Placement {
  readonly arrays: PaddedArray[];
  /** The declarations that are left. */
  readonly declarations: string[];
  /** The addresses of the arrays of `main`, by their registers. */
  readonly locals: ReadonlyMap<string, number>;
  /** The first address after the arrays. */
  readonly end: number;
  /** Puts the addresses of the global arrays in place of their names. */
  readonly resolve: (ir: string) => string;
}

export function placeArrays({ declarations: all, functions }: IrModule, start: number): Placement {
  const structs = new Map(
    all.flatMap((line) => {
      const [, name, body] = /^(%.*) = type (.*)$/.exec(line) ?? [];
      return name && body ? [[name, body] as const] : [];
    }),
  );
  const arrays: PaddedArray[] = [];
  let end = start;
  function place(name: string, size: number): number {
    const address = end + PADDING;
    arrays.push({ name, address, size });
    // At the cap, the linker refuses the program.
    end = Math.min(address + roundUp(size, 16) + PADDING, MAX_MEMORY);
    return address;
  }

  const globals = new Map<string, number>();
  const declarations = all.filter((line) => {
    const [, symbol, type = ""] =
      /^(@[-\w.$]+) = (?:hidden|internal) global (.*) zeroinitializer, align/.exec(line) ?? [];
    const { size } = layoutOf(type, structs);
    if (!symbol || (!type.startsWith("[") && size < LEAST_STRUCT_BYTES)) return true;
    globals.set(symbol, place(nameOfSymbol(symbol), size));
    return false;
  });

  // Other functions may be running several times at once, so only main's arrays can have one address.
  const main = functions.find(({ source }) => source?.name === "main");
  const calls = (text: string): boolean => text.includes(`${main?.symbol}(`);
  const mainIsCalled = functions.some(
    ({ source, blocks }) => source && blocks.some(({ instructions }) => instructions.some(({ text }) => calls(text))),
  );
  const locals = new Map<string, number>();
  for (const { result, text } of mainIsCalled ? [] : (main?.blocks[0]?.instructions ?? [])) {
    const type = /^alloca (\[.*\]), align \d+$/.exec(text)?.[1];
    const size = type && !result.includes(".") ? layoutOf(type, structs).size : Infinity;
    if (size <= MOST_LOCAL_BYTES) locals.set(result, place(result.slice(1), size));
  }

  const resolve = (ir: string): string =>
    ir.replace(/c"[^"\n]*"|@[-\w.$]+/g, (token) =>
      globals.has(token) ? `inttoptr (i32 ${globals.get(token)} to ptr)` : token,
    );
  return { arrays, declarations, locals, end, resolve };
}
