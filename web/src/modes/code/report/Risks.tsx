import type { JSX } from "preact";
import { describeRisk, type Risk } from "../../../../../wasm/checker/index.ts";
import { useLanguage } from "../../../lib/language.ts";
import { type Lines, QuotedLine, Sentences } from "./FindingText.tsx";

/** Each way in which a judge may reject the program: the reason, whom it concerns, and the line. */
export function Risks({ risks, lines }: { risks: readonly Risk[]; lines: Lines }): JSX.Element {
  const locale = useLanguage();
  return (
    <>
      {risks.map((risk) => {
        const { reason, concerns, remedy } = describeRisk(risk, locale);
        return (
          <div key={risk} class="risk">
            <Sentences seen={reason} more={concerns} />
            <div class="evidence" data-kind="noticed">
              <QuotedLine line={risk.line} lines={lines} />
              <p class="values remedy">{remedy}</p>
            </div>
          </div>
        );
      })}
    </>
  );
}
