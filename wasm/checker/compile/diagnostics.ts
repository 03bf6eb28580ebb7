// Reads Clang's errors and warnings.
import type { CompilerMessage } from "../report.ts";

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

export const firstError = (diagnostics: readonly Diagnostic[]): Diagnostic | undefined =>
  diagnostics.find(({ severity }) => severity === "error");
