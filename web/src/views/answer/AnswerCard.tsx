import "./answer.css";
import type { ComponentChildren, JSX } from "preact";
import { Progress } from "../../lib/controls/Progress.tsx";
import { number } from "../../lib/language.ts";
import { answerHidden } from "../../model/link/state.ts";
import { puzzleHistory, time } from "../../model/store.ts";
import { nearest } from "../../model/times.ts";
import { analysis, retry, stopThinking, thinkLonger } from "../analysis.ts";
import { EngineFailure } from "../WorkerFailureAlert.tsx";
import { HiddenAnswer } from "./HiddenAnswer.tsx";
import { text } from "./messages.ts";
import { TimeField } from "./TimeField.tsx";
import { Verdict } from "./Verdict.tsx";

/** T, its verdict, and the controls of the solver's work. Children go between the verdict and those controls. */
export function AnswerCard({ children }: { children?: ComponentChildren }): JSX.Element {
  const { failure } = analysis.value;
  if (answerHidden.on) return <HiddenAnswer />;
  return (
    <section class="card answer">
      <div class="finding">
        <TimeField />
        <Verdict />
        {failure ? <EngineFailure failure={failure} onRetry={retry} /> : <Nearest />}
      </div>
      {children}
      {!failure && <Work />}
    </section>
  );
}

function Nearest(): JSX.Element | null {
  const { answer, times } = analysis.value;
  const near = answer?.verdict === "NO" && times ? nearest(times, time.value) : undefined;
  if (!near?.times.length) return null;
  return (
    <p class="row quiet">
      {near.certain ? text.nearest : text.nearestSoFar}
      {near.times.map((next) => (
        <button key={next} type="button" class="small" onClick={() => puzzleHistory.edit({ time: next }, "time")}>
          T = {number(next)}
        </button>
      ))}
    </p>
  );
}

function Work(): JSX.Element | null {
  const { stage, share, answer, times, counts, outOfMemory } = analysis.value;
  const listed = times?.unknown.length === 0;
  if (stage !== "resting") {
    const label = stage === "surveying" && (listed || outOfMemory) ? text.counting : text[stage];
    return <Progress label={label} share={share} onStop={stopThinking} />;
  }
  const decided = outOfMemory || (listed && answer && answer.verdict !== "UNKNOWN");
  if (decided && counts && counts.status !== "unfinished") return null;
  return (
    <button type="button" onClick={thinkLonger}>
      {text.thinkLonger}
    </button>
  );
}
