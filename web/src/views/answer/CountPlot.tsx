import type { JSX } from "preact";
import type { Counts } from "#engine";
import { useText } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import type { Axis } from "./axis.ts";
import { largeNumber } from "./explain.ts";
import { messages } from "./messages.ts";

/** The height of the bar for one path, as a share of the tallest. */
const LEAST = 0.08;

/** Of a decimal string of any size. */
const log10 = (digits: string): number => digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));

/** The number of paths of each length. Requires at least one path. */
export function CountPlot({
  axis,
  puzzle: { board, time },
  counts,
}: {
  axis: Axis;
  puzzle: Puzzle;
  counts: Counts;
}): JSX.Element {
  const text = useText(messages);
  const peak = counts.byLength.reduce((best, next) => (BigInt(next.paths) > BigInt(best.paths) ? next : best));
  const total = counts.byLength.reduce((sum, { paths }) => sum + BigInt(paths), 0n);
  const free = board.walls.reduce((sum, wall) => sum + 1 - wall, 0);
  const everyCell = counts.byLength.find(({ length }) => length === free - 1)?.paths ?? "0";
  const top = Math.max(1, log10(peak.paths));
  const width = axis.sparse ? 0.84 : 2;
  const bars = (chosen: Counts["byLength"]): string =>
    chosen
      .map(({ length, paths }) => {
        const height = LEAST + ((1 - LEAST) * log10(paths)) / top;
        return `M${length + 0.5 - width / 2} 1v${-height}h${width}V1z`;
      })
      .join("");
  return (
    <figure class="count-plot">
      <svg viewBox={`0 0 ${axis.last + 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars(counts.byLength)} />
        <path class="chosen" d={bars(counts.byLength.filter(({ length }) => length === time))} />
      </svg>
      <div class="ticks" aria-hidden="true">
        {axis.ticks.map((tick) => (
          <span key={tick} class="tick" style={{ left: axis.place(tick) }}>
            {number(tick)}
          </span>
        ))}
      </div>
      <figcaption class="quiet row spread">
        <span>{text.plot}</span>
        <span>{text.peak(largeNumber(peak.paths), peak.length)}</span>
        <span>{text.totals(largeNumber(String(total)), largeNumber(everyCell))}</span>
      </figcaption>
    </figure>
  );
}
