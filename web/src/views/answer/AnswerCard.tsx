import "./answer.css";
import type { JSX } from "preact";
import { Progress } from "../../lib/controls/Progress.tsx";
import { useText } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import { nearest } from "../../model/times.ts";
import { usePage } from "../page.ts";
import { WorkerFailureAlert } from "../WorkerFailureAlert.tsx";
import { EveryTime } from "./EveryTime.tsx";
import { HiddenAnswer } from "./HiddenAnswer.tsx";
import { messages } from "./messages.ts";
import { PathStepper } from "./PathStepper.tsx";
import { focusTimeField, TimeField } from "./TimeField.tsx";
import { VerdictStatus } from "./VerdictStatus.tsx";

/** T, its verdict, and the controls of the solver's work; with `everyTime`, also what is known of every other T. */
export function AnswerCard({ everyTime = false }: { everyTime?: boolean }): JSX.Element {
  const { analyser, link } = usePage();
  const { failure } = analyser.analysis.value;
  if (link.answerHidden.on) return <HiddenAnswer />;
  return (
    <section class="card answer">
      <TimeField />
      {/* Above the sentences, whose height changes with T, so that the strip stays under the hand that drags it. */}
      {everyTime && <EveryTime />}
      <div class="finding">
        <VerdictStatus />
        {failure ? <WorkerFailureAlert failure={failure} onRetry={analyser.retry} /> : <Nearest />}
        {everyTime && <PathStepper />}
      </div>
      {!failure && <SolverProgress />}
    </section>
  );
}

function Nearest(): JSX.Element | null {
  const text = useText(messages);
  const { analyser, history } = usePage();
  const { puzzle, answer, times } = analyser.analysis.value;
  const near = answer?.verdict === "NO" && times ? nearest(times, puzzle.time) : undefined;
  if (!near?.times.length) return null;
  const choose = (time: number): void => {
    history.edit({ time });
    focusTimeField();
  };
  return (
    <p class="row quiet">
      {near.certain ? text.nearest : text.nearestSoFar}
      {near.times.map((next) => (
        <button key={next} type="button" class="small" onClick={() => choose(next)}>
          T = {number(next)}
        </button>
      ))}
    </p>
  );
}

function SolverProgress(): JSX.Element | null {
  const text = useText(messages);
  const { analyser } = usePage();
  const { phase, progress, answer, times, counts, outOfMemory } = analyser.analysis.value;
  const listed = times?.unknown.length === 0;
  if (answer?.failedCheck || times?.failedCheck) return null;
  if (phase !== "idle") {
    const label = phase === "otherTimes" && (listed || outOfMemory) ? text.counting : text[phase];
    return <Progress label={label} fraction={progress} onStop={analyser.stop} />;
  }
  const decided = outOfMemory || (listed && answer && answer.verdict !== "UNKNOWN");
  if (decided && counts && counts.status !== "unfinished") return null;
  return (
    <button type="button" onClick={analyser.thinkLonger}>
      {text.thinkLonger}
    </button>
  );
}
