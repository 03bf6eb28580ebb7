import type { JSX } from "preact";
import { analysis } from "../analysis.ts";
import { howMany, sentenceOf, verdictOf } from "./explain.ts";
import { text } from "./messages.ts";
import { Stamp } from "./VerdictBadge.tsx";

export function Verdict(): JSX.Element {
  const known = analysis.value;
  const verdict = verdictOf(known);
  return (
    <div role="status" class="verdict" data-verdict={verdict}>
      {verdict && (
        <>
          <Stamp verdict={verdict} />{" "}
          <p>
            {sentenceOf(known)}{" "}
            {verdict === "YES" && <span class="how-many">{howMany(known.counts, known.puzzle.time)}</span>}
          </p>
        </>
      )}
      {!verdict && !known.failure && <span class="thinking after-a-moment">{text.thinking}</span>}
    </div>
  );
}
