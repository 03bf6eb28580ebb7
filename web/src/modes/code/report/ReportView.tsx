import "./report.css";
import type { JSX } from "preact";
import type { Report } from "../../../../../wasm/checker/report.ts";
import { Icon } from "../../../lib/controls/Icon.tsx";
import { useText } from "../../../lib/language.ts";
import { FailingInput } from "./FailingInput.tsx";
import { Evidence, type Lines, Sentences } from "./FindingText.tsx";
import { casesIn } from "./figure.ts";
import { messages } from "./messages.ts";
import { CompilerMessages, FurtherFindings, NodeCounts, WhatWasTried } from "./Remarks.tsx";
import { SearchSteps } from "./SearchSteps.tsx";
import type { Stepping } from "./stepping.ts";
import { Verdict } from "./Verdict.tsx";

interface Props {
  report: Report;
  lines: Lines;
  stepping?: Stepping;
}

const timeIn = ({ input = "" }: Report): number => casesIn(input).at(-1)?.time ?? 0;

/** What a screen reader is to hear when a check ends. */
export function ReportSummary({ report, lines, stepping }: Props): JSX.Element {
  const text = useText(messages);
  const [finding] = report.findings;
  return (
    <>
      <div class="row spread">
        <Verdict verdict={report.verdict} />
        {!lines.reveal && <p class="changed">{text.changed}</p>}
      </div>
      {finding && !stepping?.open.value && <Sentences finding={finding} time={timeIn(report)} />}
    </>
  );
}

export function ReportBody({ report, lines, stepping }: Props): JSX.Element {
  const text = useText(messages);
  const { verdict, input, findings, advice, tried } = report;
  const [finding, ...others] = findings;
  const [puzzle, time] = [casesIn(input ?? "").at(-1), timeIn(report)];
  const stepped = puzzle && stepping?.open.value;
  return (
    <>
      {stepped ? (
        <SearchSteps stepping={stepping} puzzle={puzzle} source={lines.source} />
      ) : (
        <>
          {finding && <Evidence finding={finding} lines={lines} />}
          {finding?.kind === "no_parity" && <NodeCounts {...finding} />}
          {input && <FailingInput report={report} />}
          {verdict === "accepted" && <WhatWasTried tried={tried} />}
        </>
      )}
      {stepping && <StepSwitch key="switch" stepping={stepping} />}
      {!stepped && (
        <>
          <FurtherFindings title={text.alsoFound} findings={others} time={time} lines={lines} />
          <FurtherFindings title={text.advice} findings={advice} time={time} lines={lines} />
          <CompilerMessages said={report.messages.slice(verdict === "compile_error" ? 1 : 0)} lines={lines} />
        </>
      )}
    </>
  );
}

function StepSwitch({ stepping: { open, player, replay } }: { stepping: Stepping }): JSX.Element {
  const text = useText(messages);
  const { focus } = replay;
  const toggle = (): void => {
    open.value = !open.value;
  };
  return (
    <div class="row spread">
      <button type="button" class="small" onClick={toggle}>
        <Icon name={open.value ? "back" : "play"} />
        {open.value ? text.backToFinding : text.stepThrough}
      </button>
      {open.value && focus !== undefined && (
        <button type="button" class="small" onClick={() => player.goTo(focus)}>
          {text.toFault}
        </button>
      )}
    </div>
  );
}
