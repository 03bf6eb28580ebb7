// Calls Clang, which is itself WebAssembly, with files in memory.
import type { Tree } from "@yowasp/clang";
import type { CompilerMessage } from "../report.ts";

/** The host loads it, since a page must first download it and Node need not. */
export type Clang = Pick<typeof import("@yowasp/clang"), "commands" | "Exit">;

export interface Outcome {
  readonly succeeded: boolean;
  readonly output: string;
  readonly errors: string;
  readonly files: Tree;
}

export async function runClang(
  clang: Clang,
  driver: "clang" | "clang++",
  args: string[],
  files: Tree,
): Promise<Outcome> {
  const [output, errors]: [Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[]] = [[], []];
  const options = {
    stdout: (bytes: Uint8Array | null) => void (bytes && output.push(bytes.slice())),
    stderr: (bytes: Uint8Array | null) => void (bytes && errors.push(bytes.slice())),
    decodeASCII: false,
  };
  let made: Tree | undefined;
  try {
    made = await clang.commands[driver](args, files, options);
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
  }
  return {
    succeeded: made !== undefined,
    output: await new Blob(output).text(),
    errors: await new Blob(errors).text(),
    files: made ?? {},
  };
}

export interface Diagnostic extends CompilerMessage {
  /** In bytes, from 1. */
  readonly column?: number;
  /** Whether a note that follows it points into a header. */
  readonly involvesHeader: boolean;
}

/** An error inside a header is put on the line of the program that led there, where a note names one. */
export function diagnosticsIn(errors: string, file: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const [, place, line, column, severity, message = ""] of errors.matchAll(
    /^(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)$/gm,
  )) {
    const own = place === file ? { line: Number(line), column: Number(column) } : undefined;
    const last = diagnostics.at(-1);
    if (severity === "error" || severity === "warning") {
      diagnostics.push({ severity, message, ...own, involvesHeader: !own });
    } else if (last) {
      diagnostics[diagnostics.length - 1] = own ? { line: own.line, ...last } : { ...last, involvesHeader: true };
    }
  }
  return diagnostics.filter(({ severity, line }) => severity === "error" || line !== undefined);
}
