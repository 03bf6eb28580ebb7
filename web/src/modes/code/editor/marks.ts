// Which lines of the editor are marked, and with what.
import type { Report, Step } from "../../../../../wasm/checker/report.ts";
import { listed } from "../report/sentences.ts";

export interface Mark {
  readonly line: number;
  readonly kind: "fault" | "warning" | "running";
  /** Shown under the line. */
  readonly note?: string;
}

/** The one to look at comes first, and no line has two. */
export function marksOf({ findings, advice, messages }: Report, running?: Step): Mark[] {
  if (running) return [{ line: running.line, kind: "running" }];
  const marks: Mark[] = [];
  const add = (line: number | undefined, kind: Mark["kind"], note = ""): void => {
    if (line && !marks.some((mark) => mark.line === line)) marks.push({ line, kind, ...(note && { note }) });
  };
  for (const finding of findings) {
    add(
      finding.line,
      "fault",
      "message" in finding ? finding.message : "values" in finding ? listed(finding.values) : "",
    );
  }
  for (const { line, severity, message } of messages) add(line, severity === "error" ? "fault" : "warning", message);
  for (const each of advice) add("line" in each ? each.line : undefined, "warning");
  for (const finding of findings) add("markedOn" in finding ? finding.markedOn : undefined, "warning");
  return marks;
}
