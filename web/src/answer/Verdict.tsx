import type { JSX } from "preact";
import { whyNot } from "../proof/sentence.ts";
import { Icon } from "../ui/Icon.tsx";
import { type Analysis, analysis } from "./analysis.ts";
import { howMany } from "./explain.ts";
import { text } from "./messages.ts";
import type { Verdict as VerdictName } from "./times.ts";

const icons = { YES: "check", NO: "cross", UNKNOWN: "question" } as const;

/** Nothing while the solver is still at work on this T, or has failed before answering. */
function verdictOf({ answer, stage, failure }: Analysis): VerdictName | undefined {
  if (answer && answer.verdict !== "UNKNOWN") return answer.verdict;
  return stage === "solving" || failure ? undefined : "UNKNOWN";
}

function sentenceOf({ answer, proof, puzzle, outOfMemory }: Analysis): string {
  if (answer?.verdict === "YES") return text.yes(puzzle.time);
  if (answer?.verdict === "NO" && proof) return whyNot({ puzzle, answer, proof });
  return outOfMemory ? text.outOfMemory : text.unknown;
}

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
