import type { JSX } from "preact";
import { Progress } from "../../lib/controls/Progress.tsx";
import { useText } from "../../lib/language.ts";
import { RevealButton } from "../../views/answer/Spoiler.tsx";
import { messages as sharedMessages } from "../../views/messages.ts";
import { usePage } from "../../views/page.ts";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";
import { CaseList } from "./CaseList.tsx";
import { Diagnosis } from "./Diagnosis.tsx";
import type { Judge } from "./judging.ts";
import { messages } from "./messages.ts";
import { ProblemLink } from "./ProblemLink.tsx";
import type { JudgeState } from "./state.ts";

const NONE: readonly number[] = [];

export function ResultsCard({ state }: { state: JudgeState }): JSX.Element | null {
  const text = useText(messages);
  const sharedText = useText(sharedMessages);
  const page = usePage();
  const { judge } = state;
  const { status, cases, problems, failedCheck } = judge.judging.value;
  const hidden = page.link.answerHidden.on;
  const compared = hidden || state.misplacedOutput.value ? undefined : judge.comparison.value;
  // A maze may be a case whose header is still to be typed, so the error that says so stays.
  if (state.misplacedInput.value && !state.misplacedInput.value.isMaze) return null;
  return (
    <section class="card stack results">
      <JudgeProgress judge={judge} />
      {failedCheck !== undefined && (
        <p role="alert" class="field-error">{`${sharedText.failedCheck} (${text.line(failedCheck)})`}</p>
      )}
      {problems.map((problem) => (
        <p key={problem} role="alert" class={problem.warning ? "quiet" : "field-error"}>
          <ProblemLink finder={state.inputLine} problem={problem} />
        </p>
      ))}
      {typeof compared === "string" && <WorkerFailureAlert failure={compared} onRetry={judge.retry} />}
      <div aria-live="polite">
        {typeof compared === "object" && <Diagnosis comparison={compared} finder={state.outputLine} />}
      </div>
      {hidden && (
        <p class="row spread">
          <span role="status">{text.answersHidden}</span>
          <RevealButton />
        </p>
      )}
      {cases.count > 0 && (
        <CaseList
          state={state}
          cases={cases}
          done={status === "done"}
          wrong={typeof compared === "object" ? compared.differing : NONE}
        />
      )}
    </section>
  );
}

function JudgeProgress({ judge }: { judge: Judge }): JSX.Element | null {
  const text = useText(messages);
  const { retry } = useText(sharedMessages);
  const { status, progress } = judge.judging.value;
  if (status === "done") return null;
  if (status === "working") return <Progress label={text.working} fraction={progress} onStop={judge.stop} />;
  if (status !== "stopped") return <WorkerFailureAlert failure={status} onRetry={judge.retry} />;
  return (
    <p class="row spread quiet">
      {text.stopped}
      <button type="button" class="small" onClick={judge.retry}>
        {retry}
      </button>
    </p>
  );
}
