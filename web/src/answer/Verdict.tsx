import type { JSX } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { analysis } from "./analysis.ts";
import { howMany, sentenceOf, verdictOf } from "./explain.ts";
import { text } from "./messages.ts";

const icons = { YES: "check", NO: "cross", UNKNOWN: "question" } as const;

export function Verdict(): JSX.Element {
  const known = analysis.value;
  const verdict = verdictOf(known);
  return (
    <div role="status" class="verdict" data-verdict={verdict}>
      {verdict && (
        <>
          <strong class="stamp">
            <Icon name={icons[verdict]} />
            {verdict}
          </strong>{" "}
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
