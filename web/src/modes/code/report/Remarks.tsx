// The parts of a report that come after the verdict, the line and the board.
import type { JSX } from "preact";
import type { Advice, CompilerMessage, Finding, Tried } from "../../../../../wasm/checker/report.ts";
import { encodeLink } from "../../../../../wasm/shared/link/format.ts";
import { useText } from "../../../lib/language.ts";
import { PARITY_LESSON } from "../../../model/lessons.ts";
import { Evidence, type Lines, QuotedLine, Sentences } from "./FindingText.tsx";
import { messages } from "./messages.ts";

export function WhatWasTried({ tried }: { tried: Tried }): JSX.Element {
  const text = useText(messages);
  return (
    <div class="tried">
      <p>{text.passed(tried.cases)}</p>
      <ul>
        {tried.everyBoardUpTo > 0 && <li>{text.everyBoard}</li>}
        <li>{text.traps}</li>
        {tried.slowCases > 0 && <li>{text.slowCases(tried.slowCases)}</li>}
      </ul>
      <p class="quiet">{text.noProof}</p>
    </div>
  );
}

export function NodeCounts({ calls, textbookCalls }: Extract<Finding, { kind: "no_parity" }>): JSX.Element {
  const text = useText(messages);
  const lesson = encodeLink({ puzzle: PARITY_LESSON, options: { mode: "watch", rules: "0", chessboard: true } });
  return (
    <div class="node-counts">
      {calls !== undefined && (
        <dl>
          <dt class="quiet">{text.yourCalls}</dt>
          <dd>{text.nodes(calls)}</dd>
          <dt class="quiet">{text.textbookCalls}</dt>
          <dd>{text.nodes(textbookCalls)}</dd>
        </dl>
      )}
      <a href={`#${lesson}`}>{text.parityLesson}</a>
    </div>
  );
}

interface FindingsProps {
  title: string;
  findings: readonly (Finding | Advice)[];
  time: number;
  lines: Lines;
}

export function FurtherFindings({ title, findings, time, lines }: FindingsProps): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <section class="remarks">
      <h3 class="quiet">{title}</h3>
      {findings.map((finding) => (
        <div key={finding}>
          <Sentences finding={finding} time={time} />
          <Evidence finding={finding} lines={lines} />
        </div>
      ))}
    </section>
  );
}

export function CompilerMessages({
  said,
  lines,
}: {
  said: readonly CompilerMessage[];
  lines: Lines;
}): JSX.Element | null {
  const text = useText(messages);
  if (said.length === 0) return null;
  return (
    <details class="remarks">
      <summary class="quiet">{text.compilerSays(said.length)}</summary>
      {said.map((each) => (
        <div key={each}>
          <p class="finding-words">
            <strong>{text[each.severity]}</strong> <span lang="en">{each.message}</span>
          </p>
          {each.line && <QuotedLine line={each.line} lines={lines} />}
        </div>
      ))}
    </details>
  );
}
