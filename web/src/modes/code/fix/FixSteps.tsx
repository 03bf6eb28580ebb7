// The second and third steps of a report: where to change, and the change itself.
import type { JSX } from "preact";
import { explainFix, type Fix, reportWords } from "../../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../../lib/language.ts";
import { type Lines, QuotedLine } from "../report/FindingText.tsx";
import { type DiffRow, hunksOf } from "./hunks.ts";
import { messages } from "./messages.ts";

function OtherFix({ fix: { otherLines } }: { fix: Fix }): JSX.Element | null {
  const words = useText(reportWords);
  return otherLines?.length ? <p class="quiet">{words.otherFix(otherLines)}</p> : null;
}

export function FixPlace({ fix, lines }: { fix: Fix; lines: Lines }): JSX.Element {
  return (
    <>
      <div class="evidence" data-kind="fault">
        {fix.lines.map((line) => (
          <QuotedLine key={line} line={line} lines={lines} />
        ))}
      </div>
      <OtherFix fix={fix} />
    </>
  );
}

const SIGNS: Record<DiffRow["kind"], string> = { same: "", removed: "−", added: "+" };

function Row({ kind, line, pieces }: DiffRow): JSX.Element {
  const text = useText(messages);
  const Changed = kind === "added" ? "ins" : "del";
  return (
    <div data-kind={kind}>
      <span>{kind !== "added" && line}</span>
      <span aria-hidden="true">{SIGNS[kind]}</span>
      <code>
        {kind !== "same" && <span class="unseen">{text[kind]}</span>}
        {pieces.map((piece) => (piece.changed ? <Changed key={piece}>{piece.text}</Changed> : piece.text))}
      </code>
    </div>
  );
}

export function FixChange({ fix, source }: { fix: Fix; source: string }): JSX.Element {
  const { why, difference } = explainFix(fix, useLanguage());
  return (
    <>
      {hunksOf(source, fix).map((rows) => (
        <div key={rows[0]?.line} class="diff">
          {rows.map((row) => (
            <Row key={`${row.kind} ${row.line} ${rows.indexOf(row)}`} {...row} />
          ))}
        </div>
      ))}
      <div class="finding-words fix-why">
        {why.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {difference && <p class="quiet">{difference}</p>}
      </div>
      <OtherFix fix={fix} />
    </>
  );
}
