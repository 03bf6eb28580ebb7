import type { JSX } from "preact";
import { text as common } from "../../lib/controls/messages.ts";
import { Progress } from "../../lib/controls/Progress.tsx";
import { input } from "../../model/judge-texts.ts";
import { takePasted } from "../../views/paste/intake.ts";
import { EngineFailure } from "../../views/WorkerFailureAlert.tsx";
import { CaseList } from "./CaseList.tsx";
import { Diagnosis } from "./Diagnosis.tsx";
import { comparison, judge, judging, stopJudging } from "./judging.ts";
import { text } from "./messages.ts";
import { ProblemLink } from "./ProblemLink.tsx";

const NONE: readonly number[] = [];
const again = (): void => void judge();

export function ResultsCard(): JSX.Element | null {
  if (!/\S/.test(input.value)) return null;
  const { state, cases, problems } = judging.value;
  const compared = comparison.value;
  const only = cases.count === 1 ? cases.at(0) : undefined;
  return (
    <section class="card stack results">
      <Work />
      {problems.map((problem) => (
        <p key={problem} role="alert" class={problem.warning ? "quiet" : "field-error"}>
          <ProblemLink problem={problem} />
        </p>
      ))}
      {typeof compared === "string" && <EngineFailure failure={compared} onRetry={again} />}
      <div aria-live="polite">
        {typeof compared === "object" && <Diagnosis comparison={compared} cases={cases.count} />}
      </div>
      {cases.count > 0 && (
        <CaseList
          cases={cases}
          done={state === "done"}
          wrong={typeof compared === "object" ? compared.differing : NONE}
        />
      )}
      {only && "error" in only && only.error.fault === "no_header" && (
        <button type="button" onClick={() => void takePasted(input.value)}>
          {text.useAsBoard}
        </button>
      )}
    </section>
  );
}

function Work(): JSX.Element | null {
  const { state, share } = judging.value;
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
