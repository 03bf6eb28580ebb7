// Prints a report for a person.
import type { Advice, Finding, Position, Report } from "../../checker/report.ts";
import { printable, printBlock, printFailingInput } from "../blocks.ts";
import { describe, describeTried, listed, VERDICTS } from "./sentences.ts";

/** The last case of the input with a margin, and on each cell of the walk the moves at which it was there. */
function drawn(input: string, walk: readonly Position[]): string {
  const rows = /([.XSD\n]*)\n0 0 0\n$/.exec(input)?.[1]?.trim().split("\n") ?? [];
  const span = (size: number, of: keyof Position): number[] =>
    Array.from({ length: size + 4 }, (_, index) => index - 2).filter(
      (line) => (line >= 0 && line < size) || walk.some((at) => at[of] === line),
    );
  const grid = span(rows.length, "row").map((row) =>
    span(rows[0]?.length ?? 0, "col").map((col) => {
      const times = walk.flatMap((at, time) => (at.row === row && at.col === col ? time : []));
      const letter = rows[row]?.[col] ?? " ";
      return times.length === 0 ? letter : `${letter === "." ? "" : letter.trim()}${times}`;
    }),
  );
  const width = Math.max(...grid.flat().map(({ length }) => length));
  return grid
    .map((cells) =>
      cells
        .map((text) => text.padEnd(width))
        .join(" ")
        .trimEnd(),
    )
    .join("\n");
}

function printFinding(finding: Finding | Advice, sourceLines: readonly string[], input = ""): void {
  const line = "line" in finding ? finding.line : undefined;
  console.log(`\n${line ? `Line ${line}: ` : ""}${describe(finding).replace(/\p{Cc}/gu, "?")}`);
  if (line) console.log(`  ${line} | ${printable(sourceLines[line - 1]?.trim() ?? "")}`);
  if ("values" in finding && finding.values.length > 0) console.log(`  Here: ${listed(finding.values)}`);
  if ("valuesAlone" in finding && finding.valuesAlone.length > 0)
    console.log(`  Alone: ${listed(finding.valuesAlone)}`);
  if ("walk" in finding) printBlock("Its walk, by move", drawn(input, finding.walk));
  if ("path" in finding) printBlock("A right path, by move", drawn(input, finding.path));
}

export function printReport(report: Report, source: string): void {
  const { verdict, input, expected = "", output = "", findings, advice, messages } = report;
  const sourceLines = source.split(/\r\n?|\n/);
  console.log(VERDICTS[verdict]);
  if (verdict === "accepted") console.log(describeTried(report.tried));
  if (input) printFailingInput(expected.split("\n").length - 1, input, expected, output);
  for (const finding of findings) printFinding(finding, sourceLines, input);
  if (advice.length > 0) console.log("\nAdvice:");
  for (const each of advice) printFinding(each, sourceLines);
  const rest = messages.slice(verdict === "compile_error" ? 1 : 0);
  const lines = rest.map(({ severity, line, message }) => `${line ? `line ${line}: ` : ""}${severity}: ${message}`);
  if (lines.length > 0)
    printBlock(`The compiler ${verdict === "compile_error" ? "also says" : "warns"}`, lines.join("\n"));
}

const VERDICT_WIDTH = Math.max(...Object.values(VERDICTS).map(({ length }) => length));

function summaryOf({ findings: [finding], advice }: Report): string {
  if (finding) return finding.line ? `${finding.code}, line ${finding.line}` : finding.code;
  return advice.length > 0 ? `advice: ${[...new Set(advice.map(({ code }) => code))].join(", ")}` : "";
}

/** One row of a class's table: a report, or why there is none. `name` is already padded. */
export function printRow(name: string, outcome: Report | string): void {
  const [verdict, detail] =
    typeof outcome === "string" ? ["Not checked", outcome] : [VERDICTS[outcome.verdict], summaryOf(outcome)];
  console.log(`${name}  ${verdict.padEnd(VERDICT_WIDTH)}  ${detail}`.trimEnd());
}
