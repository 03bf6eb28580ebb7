import "./judge.css";
import type { JSX } from "preact";
import { AnswerCard } from "../answer/AnswerCard.tsx";
import { EngineFailure } from "../engine/EngineFailure.tsx";
import { examples } from "../puzzle/examples.ts";
import { judgeInputOf } from "../puzzle/puzzle.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { text as common } from "../ui/messages.ts";
import { Progress } from "../ui/Progress.tsx";
import { CaseList } from "./CaseList.tsx";
import { describeProblem } from "./faults.ts";
import { judge, judging, output, stopJudging } from "./judging.ts";
import { text } from "./messages.ts";

export { Editor as Stage } from "../editor/Editor.tsx";

const SAMPLE = judgeInputOf(examples.sampleOne, examples.sampleTwo);
const MOST_PROBLEMS = 20;

export function Panel(): JSX.Element {
  const { input, cases, problems } = judging.value;
  return (
    <>
      <section class="card stack">
        <p class="quiet">{text.intro}</p>
        <div class="judge-texts">
          <label for="judge-input">{text.input}</label>
          <textarea
            id="judge-input"
            rows={8}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={SAMPLE}
            value={input}
            onInput={(event) => void judge(event.currentTarget.value)}
          />
          <label for="judge-output">{text.output}</label>
          <textarea id="judge-output" readOnly wrap="off" value={output.value} />
        </div>
        <div class="row spread">
          {input === "" ? (
            <button type="button" onClick={() => void judge(SAMPLE)}>
              {text.useSample}
            </button>
          ) : (
            <span class="quiet">{text.answered(cases.length)}</span>
          )}
          {output.value && <CopyButton label={text.copyOutput} content={() => output.value} />}
        </div>
        <Work />
        {problems.slice(0, MOST_PROBLEMS).map((problem) => (
          <p key={problem} role="alert" class={problem.warning ? "quiet" : "field-error"}>
            {describeProblem(problem)}
          </p>
        ))}
        {cases.length > 0 && <CaseList cases={cases} />}
      </section>
      <AnswerCard />
    </>
  );
}

function Work(): JSX.Element | null {
  const { input, state, share } = judging.value;
  const again = (): void => void judge(input);
  if (state === "done") return null;
  if (state === "working") return <Progress label={text.working} share={share} onStop={stopJudging} />;
  if (state !== "stopped") return <EngineFailure failure={state} onRetry={again} />;
  return (
    <p class="row spread quiet">
      {text.stopped}
      <button type="button" class="small" onClick={again}>
        {common.retry}
      </button>
    </p>
  );
}
