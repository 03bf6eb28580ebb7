import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { sizeOf } from "../../model/times.ts";
import { messages as sharedMessages } from "../messages.ts";
import { usePage } from "../page.ts";
import { Axis } from "./axis.ts";
import { CountPlot } from "./CountPlot.tsx";
import { Extremes } from "./Extremes.tsx";
import { messages } from "./messages.ts";
import { Strip } from "./Strip.tsx";

/** Up to this many cells the plot comes back soon after each edit, so its room is kept and nothing jumps. */
const QUICKLY_COUNTED = 144;

/** What is known about every T: the strip, its key, and the counts. */
export function EveryTime(): JSX.Element {
  const text = useText(messages);
  const { failedCheck } = useText(sharedMessages);
  const { puzzle, answer, times, counts, phase, failure } = usePage().analyser.analysis.value;
  const axis = new Axis(times);
  const undecided = sizeOf(times?.unknown ?? []);
  return (
    <div class="every-time" data-sparse={axis.sparse}>
      <div class="row spread">
        <h2>{text.strip}</h2>
        {!axis.sparse && <span class="quiet">{axis.parity === 0 ? text.onlyEven : text.onlyOdd}</span>}
        {times && (
          <ul class="key quiet">
            <li data-verdict="YES">{text.feasible(sizeOf(times.yes))}</li>
            {undecided > 0 && <li data-verdict="UNKNOWN">{text.undecided(undecided)}</li>}
            <li data-verdict="NO">{text.infeasible}</li>
          </ul>
        )}
      </div>
      <Strip axis={axis} time={puzzle.time} times={times} />
      {times?.failedCheck && !answer?.failedCheck && (
        <p role="alert" class="field-error">
          {failedCheck}
        </p>
      )}
      <div class="counts" data-keeps-room={puzzle.board.walls.length <= QUICKLY_COUNTED}>
        {counts && counts.byLength.length > 0 && <CountPlot axis={axis} puzzle={puzzle} counts={counts} />}
        {counts?.status === "too_large" && <p class="quiet">{text.tooLarge}</p>}
        {phase === "idle" && !failure && (counts?.status ?? "unfinished") === "unfinished" && (
          <p class="quiet">{text.uncounted}</p>
        )}
      </div>
      <Extremes />
    </div>
  );
}
