import type { JSX } from "preact";
import { describeRisk, type Risk, reportWords } from "../../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../../lib/language.ts";
import { type Lines, QuotedLine, Sentences } from "./FindingText.tsx";

/** Each way in which a judge may reject the program: the reason, whom it concerns, and the line. */
export function Risks({ risks, lines }: { risks: readonly Risk[]; lines: Lines }): JSX.Element {
  const [locale, words] = [useLanguage(), useText(reportWords)];
  return (
    <>
      {risks.map((risk) => {
        const { reason, concerns, remedy } = describeRisk(risk, locale);
        return (
          <div key={risk} class="risk">
            <Sentences seen={reason} more={remedy} />
            <div class="evidence" data-kind="noticed">
              <QuotedLine line={risk.line} lines={lines} />
              <p class="values sentence">
                <span class="quiet">{words.concerns}</span> {concerns}
              </p>
            </div>
          </div>
        );
      })}
    </>
  );
}
