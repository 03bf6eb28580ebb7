import type { JSX } from "preact";
import type { Total } from "#engine";
import { answerHidden } from "../../model/link/state.ts";
import { HiddenAnswer } from "../../views/answer/HiddenAnswer.tsx";
import { TimeField } from "../../views/answer/TimeField.tsx";
import { Stamp } from "../../views/answer/VerdictBadge.tsx";
import { speed } from "../../views/stepper/player.ts";
import { EngineFailure } from "../../views/WorkerFailureAlert.tsx";
import { isFinal, isOver } from "../../worker/jobs/replay.ts";
import { text } from "./messages.ts";
import { chosenTotal, runTotals, totalsFailure } from "./totals.ts";

function lengthOf(seconds: number): string {
  if (seconds < 120) return text.seconds(Math.ceil(seconds));
  if (seconds < 7200) return text.minutes(Math.round(seconds / 60));
  return seconds < 172_800 ? text.hours(Math.round(seconds / 3600)) : text.days(Math.round(seconds / 86_400));
}

function remarkOn(total: Total): string {
  const length = lengthOf(total.steps / speed.value);
  if (total.capped) return text.capped(length);
  return total.steps === 0 ? text.nothingToReplay : text.replayTakes(length);
}

/** How the whole search ends, and what it costs. */
export function TotalsCard(): JSX.Element {
  if (answerHidden.on) return <HiddenAnswer question={text.predict} />;
  const total = chosenTotal.value;
  const final = total && isFinal(total) ? total : undefined;
  return (
    <section class="card totals">
      <div class="finding">
        <TimeField />
        <div role="status" class="verdict" data-verdict={final?.verdict}>
          {final && isOver(final) && <Stamp verdict={final.verdict} />}{" "}
          <p>
            <strong class="node-count">{final ? text.nodes(final.nodes, final.capped) : text.counting}</strong>{" "}
            <span class="quiet">{final && remarkOn(final)}</span>
          </p>
        </div>
      </div>
      {totalsFailure.value && <EngineFailure failure={totalsFailure.value} onRetry={() => void runTotals()} />}
    </section>
  );
}
