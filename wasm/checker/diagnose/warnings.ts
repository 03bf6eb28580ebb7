// Picks the compiler's warnings that may explain a failure, so that they are shown beside it.
import type { CompilerMessage } from "../report.ts";

/** Clang's words for slips that change what a program does. Its other warnings are mostly about style. */
const TELLING = new RegExp(
  [
    "comparison result unused|result of an assignment as a condition|has lower precedence|has empty body",
    "misleading indentation|does not return a value|uninitialized|format specifies type|more '%' conversions",
    "data argument not used|self-comparison|overlapping comparisons|is past the end of the array",
    "before the beginning of the array|logical not is only applied|not modified in loop body|no-op|unsequenced",
  ].join("|"),
);

export const markTellingWarnings = (messages: readonly CompilerMessage[]): CompilerMessage[] =>
  messages.map((each) =>
    each.severity === "warning" && TELLING.test(each.message) ? { ...each, bearsOnFailure: true } : each,
  );
