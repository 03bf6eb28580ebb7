import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { Axis } from "./axis.ts";
import { CountPlot } from "./CountPlot.tsx";
import { Extremes } from "./Extremes.tsx";
import { messages } from "./messages.ts";

/** Up to this many cells the plot comes back soon after each edit, so its room is kept and nothing jumps. */
const QUICKLY_COUNTED = 144;

/** How many paths there are of each length, and the shortest and the longest. */
export function PathCounts(): JSX.Element {
  const text = useText(messages);
  const { puzzle, times, counts, phase, failure } = usePage().analyser.analysis.value;
  const unfinished = phase === "idle" && !failure && (counts?.status ?? "unfinished") === "unfinished";
  return (
    <div>
      <div class="counts" data-keeps-room={puzzle.board.walls.length <= QUICKLY_COUNTED}>
        {counts && counts.byLength.length > 0 && <CountPlot axis={new Axis(times)} puzzle={puzzle} counts={counts} />}
        {counts?.status === "too_large" && <p class="quiet">{text.tooLarge}</p>}
        {unfinished && <p class="quiet">{text.uncounted}</p>}
        {times?.yes.length === 0 && times.unknown.length === 0 && <p class="quiet">{text.noPaths}</p>}
      </div>
      <Extremes />
    </div>
  );
}
