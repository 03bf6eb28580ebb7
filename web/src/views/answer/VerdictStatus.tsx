import type { JSX } from "preact";
import { useLanguage } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { howMany, sentenceOf, stepsOf, verdictOf } from "./explain.ts";
import { messages } from "./messages.ts";
import { VerdictBadge } from "./VerdictBadge.tsx";

export function VerdictStatus(): JSX.Element {
  const language = useLanguage();
  const known = usePage().analyser.analysis.value;
  const verdict = verdictOf(known);
  return (
    <div role="status" class="verdict" data-verdict={verdict}>
      {verdict && (
        <>
          <VerdictBadge verdict={verdict} />{" "}
          <p>
            {sentenceOf(known, language)}{" "}
            {verdict === "YES" && <span class="how-many">{howMany(known, language)}</span>}
          </p>
          {stepsOf(known, language).map((step, index) => (
            <p key={index} class="quiet">
              {step}
            </p>
          ))}
        </>
      )}
      {!verdict && !known.failure && <span class="thinking after-a-moment">{messages[language].thinking}</span>}
    </div>
  );
}
