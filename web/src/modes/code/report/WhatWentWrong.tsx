// The first step of a report: the evidence for a failure, or the risks and advice for a program that passed.
import type { ComponentChildren, JSX } from "preact";
import {
  adviceToShow,
  otherMessages,
  type Report,
  relevantWarnings,
  reportWords,
} from "../../../../../wasm/checker/index.ts";
import { useText } from "../../../lib/language.ts";
import { FailingInput } from "./FailingInput.tsx";
import { Evidence, type Lines } from "./FindingText.tsx";
import { LessonLink } from "./Lessons.tsx";
import { messages } from "./messages.ts";
import { FurtherFindings, OtherMessages, RelevantWarnings, WhatWasTried } from "./Remarks.tsx";
import { Risks } from "./Risks.tsx";

interface Props {
  report: Report;
  lines: Lines;
  /** Goes under the failing input. */
  children?: ComponentChildren;
}

export function WhatWentWrong({ report, lines, children }: Props): JSX.Element {
  const [text, words] = [useText(messages), useText(reportWords)];
  const { verdict, input, findings, risks } = report;
  const [finding, ...others] = findings;
  return (
    <>
      {finding && <Evidence finding={finding} lines={lines} withCaution />}
      <RelevantWarnings said={relevantWarnings(report)} lines={lines} />
      {finding && <LessonLink finding={finding} />}
      {input && <FailingInput report={report}>{children}</FailingInput>}
      <Risks risks={risks} lines={lines} />
      {verdict === "accepted" && <WhatWasTried report={report} />}
      <FurtherFindings title={text.alsoFound(others.length)} findings={others} input={input} lines={lines} />
      <FurtherFindings title={words.advice} findings={adviceToShow(report)} open={risks.length === 0} lines={lines} />
      <OtherMessages said={otherMessages(report)} lines={lines} />
    </>
  );
}
