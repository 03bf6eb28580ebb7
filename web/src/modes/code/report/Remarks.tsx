// The parts of a report that come after the verdict, the line and the board.
import type { JSX } from "preact";
import {
  type Advice,
  type CompilerMessage,
  describeFinding,
  describeTried,
  type Finding,
  type Report,
  reportWords,
} from "../../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../../lib/language.ts";
import { Evidence, type Lines, QuotedLine, Sentences } from "./FindingText.tsx";
import { messages } from "./messages.ts";

/** Beside a risk it is folded, since the risk is the news. */
export function WhatWasTried({ report: { tried, risks } }: { report: Report }): JSX.Element {
  const [locale, text, words] = [useLanguage(), useText(messages), useText(reportWords)];
  const list = (
    <div class="tried">
      <p>{words.passed(tried.cases)}</p>
      <ul>
        {describeTried(tried, locale).map((kind) => (
          <li key={kind}>{kind}</li>
        ))}
      </ul>
      <p class="quiet">{words.noProof}</p>
    </div>
  );
  if (risks.length === 0) return list;
  return (
    <details class="remarks">
      <summary class="quiet">{text.whatWasTried}</summary>
      {list}
    </details>
  );
}

interface FindingsProps {
  title: string;
  findings: readonly (Finding | Advice)[];
  input?: string;
  open?: boolean;
  lines: Lines;
}

/** Folded unless they are the only news, so that a report asks for one thing at a time. */
export function FurtherFindings({ title, findings, input, open, lines }: FindingsProps): JSX.Element | null {
  const locale = useLanguage();
  if (findings.length === 0) return null;
  return (
    <details class="remarks" open={open}>
      <summary class="quiet">{title}</summary>
      {findings.map((finding) => (
        <div key={finding}>
          <Sentences {...describeFinding(finding, input, locale)} />
          <Evidence finding={finding} lines={lines} />
        </div>
      ))}
    </details>
  );
}

interface MessagesProps {
  said: readonly CompilerMessage[];
  lines: Lines;
}

/** Warnings that may explain the failure. They stand beside the finding. */
export function RelevantWarnings({ said, lines }: MessagesProps): JSX.Element {
  const words = useText(reportWords);
  return (
    <>
      {said.map((each) => (
        <div key={each} class="evidence" data-kind="noticed">
          {each.line && <QuotedLine line={each.line} lines={lines} />}
          <p class="values sentence">
            <span class="quiet">{words.compilerWarns}</span> <span lang="en">{each.message}</span>
          </p>
        </div>
      ))}
    </>
  );
}

export function OtherMessages({ said, lines }: MessagesProps): JSX.Element | null {
  const [text, words] = [useText(messages), useText(reportWords)];
  if (said.length === 0) return null;
  return (
    <details class="remarks">
      <summary class="quiet">{text.compilerSays(said.length)}</summary>
      {said.map((each) => (
        <div key={each}>
          <p class="finding-words">
            <strong>{words[each.severity]}</strong> <span lang="en">{each.message}</span>
          </p>
          {each.line && <QuotedLine line={each.line} lines={lines} />}
        </div>
      ))}
    </details>
  );
}
