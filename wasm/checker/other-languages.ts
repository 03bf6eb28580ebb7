// Programs that the checker cannot compile, but for which Tempter can say how to test them.
import { isAnotherLanguage } from "./compile/source.ts";

export type OtherLanguage = "Java" | "Python";

/** How to run a program from its source file. Java needs version 11 for this. */
export const RUN_COMMANDS: Readonly<Record<OtherLanguage, { command: string; file: string }>> = {
  Java: { command: "java", file: "Main.java" },
  Python: { command: "python3", file: "main.py" },
};

/** Undefined for C and C++, and for any language that Tempter has no steps for. */
export function otherLanguageOf(source: string): OtherLanguage | undefined {
  if (!isAnotherLanguage(source)) return undefined;
  if (/\bstatic\s+void\s+main\s*\(|^\s*import\s+java\./m.test(source)) return "Java";
  return /^\s*(?:def\s+\w+\(.*:|import\s+sys\b|from\s+\w+\s+import\b)/m.test(source) ? "Python" : undefined;
}
