// A report is a summary, which a screen reader announces, and a body. Both follow the step that the student asked for.
import "./report.css";
import type { JSX } from "preact";
import {
  type Description,
  describeFinding,
  describePlace,
  isRisky,
  type Locale,
  reportWords,
  withoutHtmlEntities,
} from "../../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../../lib/language.ts";
import type { Checked } from "../checked.ts";
import { FixBar } from "../fix/FixBar.tsx";
import { FixChange, FixPlace } from "../fix/FixSteps.tsx";
import type { CodeState } from "../state.ts";
import { FailingInput } from "./FailingInput.tsx";
import { type Lines, Sentences } from "./FindingText.tsx";
import { casesIn } from "./figure.ts";
import { messages } from "./messages.ts";
import { SearchSteps, StepThroughButton } from "./SearchSteps.tsx";
import { Verdict } from "./Verdict.tsx";
import { WhatWentWrong } from "./WhatWentWrong.tsx";

interface Props {
  state: CodeState;
  checked: Checked;
  lines: Lines;
}

/** The program without its HTML entities, if it has some. The compiler's own errors would then only confuse. */
const cleaned = ({ report, source }: Checked): string | undefined =>
  report.verdict === "compile_error" ? withoutHtmlEntities(source) : undefined;

function headlineOf(state: CodeState, checked: Checked, locale: Locale): Description | undefined {
  const { findings, input, fix } = checked.report;
  const words = reportWords[locale];
  if (state.stepping.value?.open.value) return undefined;
  if (cleaned(checked)) return { seen: words.htmlEntities, more: words.fromWebPage };
  if (fix && state.helpStep.value !== "finding") {
    return {
      seen: describePlace(checked.source, fix, locale),
      more: isRisky(checked.report) ? words.fixRemovesRisk : words.fixPasses,
    };
  }
  return findings[0] && describeFinding(findings[0], input, locale);
}

export function ReportSummary({ state, checked, lines }: Props): JSX.Element {
  const text = useText(messages);
  const headline = headlineOf(state, checked, useLanguage());
  return (
    <>
      <div class="row spread">
        <Verdict report={checked.report} />
        {!lines.reveal && <p class="changed">{text.changed}</p>}
      </div>
      {headline && <Sentences {...headline} />}
    </>
  );
}

/** `apply` is absent once the program has been edited, since the change is for the text that was checked. */
export function ReportBody({
  state,
  checked,
  lines,
  apply,
}: Props & { apply?: (source: string) => void }): JSX.Element {
  const text = useText(messages);
  const { report, source } = checked;
  const { fix, input = "" } = report;
  const [stepping, step, puzzle] = [
    state.stepping.value,
    fix ? state.helpStep.value : "finding",
    casesIn(input).at(-1),
  ];

  const clean = cleaned(checked);
  if (clean) {
    return (
      <div class="row">
        <button type="button" class="primary" aria-disabled={!apply} onClick={() => apply?.(clean)}>
          {text.clean}
        </button>
      </div>
    );
  }
  if (puzzle && stepping?.open.value) return <SearchSteps stepping={stepping} puzzle={puzzle} source={source} />;
  return (
    <>
      {step === "finding" && (
        <WhatWentWrong report={report} lines={lines}>
          {stepping && <StepThroughButton stepping={stepping} />}
        </WhatWentWrong>
      )}
      {fix && step === "place" && <FixPlace fix={fix} lines={lines} />}
      {input && step === "place" && <FailingInput report={report} />}
      {fix && step === "change" && <FixChange fix={fix} source={source} />}
      <FixBar state={state} checked={checked} apply={apply} />
    </>
  );
}
