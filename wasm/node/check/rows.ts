// The table for several files, as when a teacher checks a class.
import type { Report } from "../../checker/entries/node.ts";
import {
  adviceToShow,
  describeFinding,
  describePlace,
  describeRisk,
  isFaultSite,
  isRisky,
  paragraph,
  reportWords,
  VERDICTS,
} from "../../checker/index.ts";
import { say } from "./text.ts";

const words = reportWords.en;
const VERDICT_WIDTH = Math.max(...Object.values(VERDICTS).map(({ length }) => length));

/** The place first, so that the places form a column; then one sentence. */
function summaryOf(report: Report, source: string): string {
  const { findings, risks, fix, input } = report;
  const [[finding], [risk], [advice]] = [findings, risks, adviceToShow(report)];
  const place = fix && describePlace(source, fix, "en");
  if (finding) {
    const { seen, more } = describeFinding(finding, input, "en");
    const line = finding.line && `${(isFaultSite(finding) ? words.line : words.noticedOn)(finding.line)}:`;
    return paragraph([place ?? (line || ""), finding.kind === "syntax" ? more : seen], "en");
  }
  if (risk) return paragraph([place ?? `${words.line(risk.line)}:`, describeRisk(risk, "en").reason], "en");
  return advice ? `${words.advice}: ${describeFinding(advice, undefined, "en").seen}` : "";
}

const printRow = (name: string, verdict: string, summary: string): void =>
  say(`${name}  ${verdict.padEnd(VERDICT_WIDTH)}  ${summary}`.trimEnd());

/** In both, `name` is already padded. */
export function printReportRow(name: string, report: Report, source: string): void {
  printRow(name, isRisky(report) ? words.riskyInShort : VERDICTS[report.verdict], summaryOf(report, source));
}

export const printUncheckedRow = (name: string, why: string): void => printRow(name, words.notChecked, why);
