// What the instrumentation knows of the C and C++ libraries: what each call does with its arguments.
import { callIn, type Instruction, operandValue } from "./ir.ts";
import type { StreamCall } from "./program-map.ts";

/** The place of the `FILE *` among a function's arguments. */
const FILE_ARGUMENT = new Map<string, number>([
  ...["fscanf", "fprintf", "fgetc", "getc", "feof", "ferror", "fclose", "fseek", "ftell", "rewind", "setbuf"].map(
    (name) => [name, 0] as const,
  ),
  ...["fputs", "fputc", "putc", "ungetc"].map((name) => [name, 1] as const),
  ["fgets", 2],
  ["fread", 3],
  ["fwrite", 3],
]);

/** The place of the format among the arguments of scanf and its relatives. */
const FORMAT_ARGUMENT = new Map([
  ["scanf", 0],
  ["fscanf", 1],
  ["sscanf", 1],
]);

const READS_INPUT = /^(?:scanf|getchar\w*|__judge_gets(?:_s)?)$/;
const WRITES_OUTPUT = /^(?:printf|puts|putchar\w*)$/;
const TAKES_CHARACTER = /^(?:getchar\w*|f?getc|get|ignore)$/;
/** They write a string to their first argument. */
const WRITES_STRING = /^(?:__judge_gets|fgets|strcpy|strcat|sprintf)$/;

export interface Argument {
  readonly type: string;
  readonly value: string;
}

export interface LibraryCall {
  /** The `FILE *` that it is given. */
  readonly file: string | undefined;
  /** Where scanf stores what it reads. Without its `&`, such an argument is an integer. */
  readonly targets: readonly Argument[];
  /** The addresses at which it writes a string. */
  readonly strings: readonly string[];
  /** The addresses at which it writes a known number of bytes. */
  readonly blocks: readonly { readonly address: string; readonly size: string }[];
  /** The size of the block that it allocates, and leaves unset. */
  readonly allocates: string | undefined;
  readonly stream: Omit<StreamCall, "line"> | undefined;
}

/** The string constants of a program, by their symbols. */
export function stringsIn(declarations: readonly string[]): Map<string, string> {
  return new Map(
    declarations.flatMap((line) => {
      const [, symbol, text] = /^(@[-\w.$]+) = .* c"(.*)\\00"/.exec(line) ?? [];
      return symbol && text ? [[symbol, text.replace(/\\0[9AD]/g, " ")] as const] : [];
    }),
  );
}

/** The letters of the conversions that store something: `d`, `s` and `[` for "%d %*c%s%[^X]". */
const conversionsOf = (format: string): string[] =>
  [...format.matchAll(/%(\*?)\d*[hlLjzt]*(.)/g)].flatMap(([, skip, letter = ""]) =>
    skip || letter === "%" ? [] : letter,
  );

/** A C function's name; or, from a C++ symbol, the name of one of our extensions or of a stream's method. */
const nameOf = (symbol: string): string =>
  /__judge_[a-z_]+/.exec(symbol)?.[0] ?? /stream.*?EEE\d([a-z]+)[BE]/.exec(symbol)?.[1] ?? symbol.slice(1);

/** `sourceOf` gives the address from which a register was loaded, such as `@stdin`. */
export function libraryCallIn(
  instruction: Instruction,
  constants: ReadonlyMap<string, string>,
  sourceOf: (register: string) => string | undefined,
): LibraryCall | undefined {
  const call = callIn(instruction);
  if (!call) return undefined;
  // `cin.tie(&cout)` names a stream, and does not use it.
  const isCpp = call.callee.startsWith("@_Z") && !call.callee.includes("3tie");
  const name = nameOf(call.callee);
  const args = call.operands.map((operand) => ({
    type: operand.split(" ")[0] ?? "",
    value: /getelementptr .*/.exec(operand)?.[0] ?? operandValue(operand),
  }));
  const pointerAt = (place = -1): string | undefined => (args[place]?.type === "ptr" ? args[place].value : undefined);

  const formatAt = FORMAT_ARGUMENT.get(name) ?? Infinity;
  const format = constants.get(pointerAt(name === "__judge_scan" ? 2 : formatAt) ?? "") ?? "";
  const letters = conversionsOf(format);
  const targets = args.slice(formatAt + 1, formatAt + 1 + letters.length);
  const written = (pattern: RegExp): string[] =>
    targets.flatMap(({ type, value }, place) => (type === "ptr" && pattern.test(letters[place] ?? "") ? value : []));

  const [first, file] = [pointerAt(0), pointerAt(FILE_ARGUMENT.get(name))];
  const standardStream = sourceOf((name === "__judge_scan" ? first : file) ?? "");
  const blocks = written(/[cd]/).map((address) => ({ address, size: "1" }));
  if (first && /^(?:llvm\.)?mem(?:set|cpy|move)\b/.test(name) && args[2]?.type === "i32") {
    blocks.push({ address: first, size: args[2].value });
  }

  const uses = (stream: string): boolean => isCpp && args.some(({ value }) => value === `@_ZNSt3__2${stream}E`);
  const streamOf = (): Pick<StreamCall, "stream" | "library"> | undefined => {
    if (uses("3cin")) return { stream: "input", library: "iostream" };
    if (uses("4cout")) return { stream: "output", library: "iostream" };
    if (READS_INPUT.test(name) || standardStream === "@stdin") return { stream: "input", library: "stdio" };
    const writes = WRITES_OUTPUT.test(name) || standardStream === "@stdout";
    return writes ? { stream: "output", library: "stdio" } : undefined;
  };
  const stream = streamOf();
  const takesAnyCharacter = TAKES_CHARACTER.test(name) || /(?<!\s)%\*?\d*c/.test(format);
  return {
    file,
    targets,
    strings: [...written(/[s[]/), ...(first && WRITES_STRING.test(name) ? [first] : [])],
    blocks,
    allocates: /^(?:malloc|_Zn[aw]m)$/.test(name) && args[0]?.type === "i32" ? args[0].value : undefined,
    stream: stream && { ...stream, takesAnyCharacter },
  };
}
