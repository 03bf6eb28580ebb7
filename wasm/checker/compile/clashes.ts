// A global named `map`, `end` or `time` clashes with today's headers, though not with the judge's.
import type { Diagnostic } from "./diagnostics.ts";
import { replaceInCode } from "./source.ts";

/** Marks a renamed global. Names lose it again before a student sees them. */
export const RENAMED = "_renamed_";

export const originalName = (text: string): string => text.replaceAll(RENAMED, "");

/** The source with those clashes corrected that Clang's errors show, or nothing if they show none. */
export function withoutClashes(source: string, diagnostics: readonly Diagnostic[]): string | undefined {
  const clashes = diagnostics.filter(({ severity, involvesHeader }) => severity === "error" && involvesHeader);
  const lines = source.split("\n");

  // With `using namespace std`, the program's own is meant. From right to left, so that the columns stay true.
  const ambiguous = clashes.filter(({ message }) => /^reference to '\w+' is ambiguous/.test(message));
  for (const { line = 0, column = 0, message } of ambiguous.sort((a, b) => (b.column ?? 0) - (a.column ?? 0))) {
    const name = /'(\w+)'/.exec(message)?.[1] ?? "";
    const text = lines[line - 1] ?? "";
    const before = new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, column - 1));
    if (text.startsWith(name, before.length) && !before.endsWith("::")) {
      lines[line - 1] = `${before} ::${text.slice(before.length)}`;
    } else {
      // It came from a macro.
      const inMacro = new RegExp(`(?<![\\w.:>])${name}\\b`, "g");
      for (const [index, each] of lines.entries()) {
        if (/^\s*#\s*define/.test(each)) lines[index] = each.replace(inMacro, `::${name}`);
      }
    }
  }

  // The C library's names are global too, so the program's must change.
  let corrected = lines.join("\n");
  const redefined = /^(?:redefinition of|conflicting types for|static declaration of|declaration of) '(\w+)'/;
  for (const name of new Set(clashes.flatMap(({ message }) => redefined.exec(message)?.[1] ?? []))) {
    corrected = replaceInCode(
      corrected,
      new RegExp(`\\b(?=${name}\\b)(?<!std::|#\\s*include.*)${name}`, "g"),
      name + RENAMED,
    );
  }
  return corrected === source ? undefined : corrected;
}
