import type { JSX } from "preact";
import { isRisky, type Report, reportWords, VERDICTS } from "../../../../../wasm/checker/index.ts";
import { Icon } from "../../../lib/controls/Icon.tsx";
import { useText } from "../../../lib/language.ts";
import { messages } from "./messages.ts";

export function Verdict({ report }: { report: Report }): JSX.Element {
  const { verdict } = report;
  const [gloss, words] = [useText(messages)[verdict], useText(reportWords)];
  const accepted = verdict === "accepted";
  if (isRisky(report)) {
    return (
      <h2 class="program-verdict risky" data-verdict="UNKNOWN">
        <Icon name="warning" />
        {words.risky}
      </h2>
    );
  }
  return (
    <h2 class="program-verdict" data-verdict={accepted ? "YES" : "NO"}>
      <Icon name={accepted ? "check" : "cross"} />
      <span lang="en">{VERDICTS[verdict]}</span>
      {gloss && <small>{gloss}</small>}
    </h2>
  );
}
