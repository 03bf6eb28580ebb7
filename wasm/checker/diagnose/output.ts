// Faults in what a program prints, whatever its search found: the wrong form, or the wrong number of answers.
import type { Evidence, Explanation } from "./evidence.ts";

/** The index of the event that printed the first character of this line of the output, from 1. */
function eventPrinting({ trace }: Evidence, outputLine: number): number {
  let line = 1;
  return trace.events.findIndex((event) => {
    if (event.kind !== "write") return false;
    line += event.text.slice(0, -1).split("\n").length - 1;
    if (line >= outputLine) return true;
    if (event.text.endsWith("\n")) line++;
    return false;
  });
}

const at = ({ trace }: Evidence, event: number): { line?: number } => {
  const line = trace.events[event]?.line;
  return line ? { line } : {};
};

export function explainFormat(evidence: Evidence): Explanation | undefined {
  const { format } = evidence.failure.comparison;
  if (!format) return undefined;
  const event = eventPrinting(evidence, format.line);
  return { finding: { code: "format", kind: "format", how: format.error, ...at(evidence, event) }, event };
}

/** Requires that the program ended by itself. */
export function explainCount(evidence: Evidence): Explanation | undefined {
  const { failure, trace } = evidence;
  const { answers } = failure.comparison;
  if (answers > failure.tests.length) {
    const event = eventPrinting(evidence, answers - 1);
    return { finding: { code: "format", kind: "format", how: "extra_answer", ...at(evidence, event) }, event };
  }
  if (answers === failure.tests.length) return undefined;
  // The last choice that it made before it went on, or ended, with a case unanswered.
  const readOn = trace.events.findIndex((event) => event.kind === "read" && event.offset > failure.input.length - 6);
  const event = trace.events.findLastIndex(({ kind }, index) => kind === "condition" && (readOn < 0 || index < readOn));
  if (answers === 0)
    return { finding: { code: "format", kind: "format", how: "no_answer", ...at(evidence, event) }, event };
  const ended = readOn < 0 ? { line: failure.run.line } : {};
  return { finding: { code: "one_case", kind: "one_case", answered: answers, ...ended } };
}
