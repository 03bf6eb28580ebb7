// Takes large zeroed globals out of a program, and gives each a fixed address above the stack. An object file would
// hold every one of their zeros, and the compiler's file system takes minutes to write a few megabytes.
import { PADDING } from "./globals.ts";
import { splitOperands } from "./ir.ts";
import { MAX_MEMORY } from "./runtime.ts";

/** Smaller ones cost the compiler nothing. */
const LEAST_BYTES = 1 << 16;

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
  /** The declarations that are left. */
  readonly declarations: string[];
  /** The first address after the globals that were placed. */
  readonly end: number;
  /** Puts their addresses in place of their names. */
  readonly resolve: (ir: string) => string;
}

export function placeLargeGlobals(all: readonly string[], start: number): Placement {
  const structs = new Map(
    all.flatMap((line) => {
      const [, name, body] = /^(%.*) = type (.*)$/.exec(line) ?? [];
      return name && body ? [[name, body] as const] : [];
    }),
  );
  const addresses = new Map<string, number>();
  let end = start;
  const declarations = all.filter((line) => {
    const [, symbol, type = ""] =
      /^(@[-\w.$]+) = (?:hidden|internal) global (.*) zeroinitializer, align/.exec(line) ?? [];
    const { size } = layoutOf(type, structs);
    if (!symbol || size < LEAST_BYTES) return true;
    addresses.set(symbol, end + PADDING);
    // At the cap, the linker refuses the program.
    end = Math.min(end + roundUp(size, PADDING) + 2 * PADDING, MAX_MEMORY);
    return false;
  });
  const resolve = (ir: string): string =>
    ir.replace(/c"[^"\n]*"|@[-\w.$]+/g, (token) =>
      addresses.has(token) ? `inttoptr (i32 ${addresses.get(token)} to ptr)` : token,
    );
  return { declarations, end, resolve };
}
