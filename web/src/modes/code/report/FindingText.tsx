import type { JSX } from "preact";
import {
  type Advice,
  type Description,
  type Finding,
  isFaultSite,
  listValues,
  reportWords,
  type Value,
} from "../../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../../lib/language.ts";

/** The text that was checked, and the way to a line of it in the editor for as long as the editor holds it. */
export interface Lines {
  readonly source: string;
  readonly reveal?: (line: number) => void;
}

export function Sentences({ seen, more }: Description): JSX.Element {
  const language = useLanguage();
  return (
    <p class="finding-words">
      <strong>{seen}</strong>
      {language === "zh" ? more : ` ${more}`}
    </p>
  );
}

export function QuotedLine({ line, lines }: { line: number; lines: Lines }): JSX.Element {
  const words = useText(reportWords);
  const { source, reveal } = lines;
  return (
    <p class="quoted-line">
      <button type="button" class="plain small" disabled={!reveal} onClick={() => reveal?.(line)}>
        {words.line(line)}
      </button>
      <code>{source.split("\n")[line - 1]?.trim()}</code>
    </p>
  );
}

interface EvidenceProps {
  finding: Finding | Advice;
  lines: Lines;
  /** Whether to say that the mistake may be elsewhere. Once in a report is enough. */
  withCaution?: boolean;
}

/** The line that a finding names, with the values there. */
export function Evidence({ finding, lines, withCaution }: EvidenceProps): JSX.Element | null {
  const words = useText(reportWords);
  if (!("line" in finding) || !finding.line) return null;
  const atFault = isFaultSite(finding);
  const rows: [string, readonly Value[]][] = [];
  if ("valuesAlone" in finding) rows.push([words.afterOther, finding.values], [words.alone, finding.valuesAlone]);
  else if ("values" in finding) rows.push([words.values, finding.values]);
  return (
    <div class="evidence" data-kind={atFault ? "fault" : "noticed"}>
      <QuotedLine line={finding.line} lines={lines} />
      {rows
        .filter(([, values]) => values.length > 0)
        .map(([name, values]) => (
          <p key={name} class="values">
            <span class="quiet">{name}</span> <code>{listValues(values)}</code>
          </p>
        ))}
      {withCaution && !atFault && <p class="values caution">{words.maybeElsewhere}</p>}
    </div>
  );
}
