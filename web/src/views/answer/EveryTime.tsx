import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { sizeOf } from "../../model/times.ts";
import { messages as sharedMessages } from "../messages.ts";
import { usePage } from "../page.ts";
import { Axis } from "./axis.ts";
import { messages } from "./messages.ts";
import { Strip } from "./Strip.tsx";

/** What is known about every T: the strip and its key. */
export function EveryTime(): JSX.Element {
  const text = useText(messages);
  const { failedCheck } = useText(sharedMessages);
  const { puzzle, answer, times } = usePage().analyser.analysis.value;
  const axis = new Axis(times);
  const undecided = sizeOf(times?.unknown ?? []);
  return (
    <div class="every-time" data-sparse={axis.sparse}>
      <Strip axis={axis} time={puzzle.time} times={times} />
      <ul class="key quiet">
        {times && <li data-verdict="YES">{text.feasible(sizeOf(times.yes))}</li>}
        {undecided > 0 && <li data-verdict="UNKNOWN">{text.undecided(undecided)}</li>}
        {!axis.sparse && <li>{axis.parity === 0 ? text.onlyEven : text.onlyOdd}</li>}
      </ul>
      {times?.failedCheck && !answer?.failedCheck && (
        <p role="alert" class="field-error">
          {failedCheck}
        </p>
      )}
    </div>
  );
}
