import type { JSX } from "preact";
import type { Run, Times } from "#engine";
import { type Verdict, verdictAt } from "../../model/times.ts";
import type { Axis } from "./axis.ts";

/** More would be a blur, and slow to draw while the solver is at work. */
const MOST_FLAGS = 40;
/** As a percentage of the strip. A wider run shows its hatching, even on a phone. */
const NARROW = 2;

/** Each T's verdict, by shape as well as colour: YES is solid, undecided is hatched, and NO is a dot on the line. */
export function StripMarks({ axis, times }: { axis: Axis; times: Times }): JSX.Element {
  const slot = 100 / (axis.last + 1);
  const all = axis.sparse ? Array.from({ length: axis.last + 1 }, (_, time) => time) : [];
  const each = (verdict: Verdict): Run[] =>
    all.filter((time) => verdictAt(times, time) === verdict).map((time) => ({ first: time, last: time }));
  // On a sparse axis each T has a bar. On a dense one a run is a band, reaching halfway to the next T of its parity.
  const reach = axis.sparse ? 0.42 : 1;
  const bars = (runs: Run[], verdict: Verdict): JSX.Element[] =>
    (axis.sparse ? each(verdict) : axis.bands(runs)).map(({ first, last }) => (
      <rect
        key={first}
        data-verdict={verdict}
        x={`${(first + 0.5 - reach) * slot}%`}
        width={`${(last - first + 2 * reach) * slot}%`}
        height="100%"
        rx={axis.sparse ? 3 : 0}
      />
    ));
  return (
    <>
      <pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="5" height="5" />
        <path d="M2.5 0v5" />
      </pattern>
      {!axis.sparse && <line x2="100%" y1="50%" y2="50%" />}
      {each("NO").map(({ first }) => (
        <circle key={first} cx={axis.place(first)} cy="50%" r="1.6" />
      ))}
      {bars(times.unknown, "UNKNOWN")}
      {bars(times.yes, "YES")}
      {/* On a long axis one T is far thinner than a pixel, so a narrow undecided run also gets a mark of a fixed size. */}
      {!axis.sparse &&
        times.unknown
          .filter(({ first, last }) => (last - first + 2 * reach) * slot < NARROW)
          .slice(-MOST_FLAGS)
          .map(({ first, last }) => (
            <line
              key={first}
              class="undecided"
              x1={axis.place((first + last) / 2)}
              x2={axis.place((first + last) / 2)}
              y1="-12%"
              y2="112%"
            />
          ))}
    </>
  );
}
