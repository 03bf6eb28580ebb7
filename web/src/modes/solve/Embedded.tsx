import type { JSX } from "preact";
import { AnswerBoard } from "../../views/answer/AnswerBoard.tsx";
import { HiddenQuestion } from "../../views/answer/HiddenQuestion.tsx";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { TimeField } from "../../views/answer/TimeField.tsx";
import { VerdictStatus } from "../../views/answer/VerdictStatus.tsx";
import { usePage } from "../../views/page.ts";
import { HideSwitch } from "../../views/SwitchButtons.tsx";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";

/** The board, T and the verdict, for a frame on another site. */
export function Embedded(): JSX.Element {
  const { analyser } = usePage();
  const { failure } = analyser.analysis.value;
  return (
    <>
      <AnswerBoard keys="" />
      <div class="embedded-answer">
        <TimeField />
        <Spoiler instead={<HiddenQuestion />}>
          <HideSwitch />
          <VerdictStatus />
        </Spoiler>
        {failure && <WorkerFailureAlert failure={failure} onRetry={analyser.retry} />}
      </div>
    </>
  );
}
