import type { JSX } from "preact";
import type { Advice, Finding, Value } from "../../../../../wasm/checker/report.ts";
import { useLanguage, useText } from "../../../lib/language.ts";
import { messages } from "./messages.ts";
import { describe, listed } from "./sentences.ts";

/** The text that was checked, and the way to a line of it in the editor for as long as the editor holds it. */
export interface Lines {
  readonly source: string;
  readonly reveal?: (line: number) => void;
}

export function Sentences({ finding, time }: { finding: Finding | Advice; time: number }): JSX.Element {
  const language = useLanguage();
  const { seen, more } = describe(finding, time, language);
  return (
    <p class="finding-words">
      <strong>{seen}</strong>
      {language === "zh" ? more : ` ${more}`}
    </p>
  );
}

export function QuotedLine({ line, lines }: { line: number; lines: Lines }): JSX.Element {
  const text = useText(messages);
  const { source, reveal } = lines;
  return (
    <p class="quoted-line">
      <button type="button" class="plain small" disabled={!reveal} onClick={() => reveal?.(line)}>
        {text.line(line)}
      </button>
      <code>{source.split("\n")[line - 1]?.trim()}</code>
    </p>
  );
}

/** The line that a finding names, with the values there. */
export function Evidence({ finding, lines }: { finding: Finding | Advice; lines: Lines }): JSX.Element | null {
  const text = useText(messages);
  if (!("line" in finding) || !finding.line) return null;
  const rows: [string, readonly Value[]][] = [];
  if ("valuesAlone" in finding) rows.push([text.afterOther, finding.values], [text.alone, finding.valuesAlone]);
  else if ("values" in finding)
    rows.push([finding.kind === "accepted_walk" ? text.acceptedHere : text.here, finding.values]);
  return (
    <div class="evidence">
      <QuotedLine line={finding.line} lines={lines} />
      {rows
        .filter(([name, values]) => values.length > 0 || name === text.acceptedHere)
        .map(([name, values]) => (
          <p key={name} class="values">
            <span class="quiet">{name}</span> <code>{listed(values)}</code>
          </p>
        ))}
    </div>
  );
}
