import type { JSX } from "preact";
import type { Comparison } from "#engine";
import { Icon } from "../../lib/controls/Icon.tsx";
import { yours } from "../../model/judge-texts.ts";
import { verdictIcons } from "../../views/answer/VerdictBadge.tsx";
import { describeFinding, text } from "./diagnosis-messages.ts";
import { showLine } from "./TextBox.tsx";

/** What is wrong with the user's output: first what misaligns it or only looks right, then what the pattern means. */
export function Diagnosis({ comparison, cases }: { comparison: Comparison; cases: number }): JSX.Element {
  const { matches, answers, unchecked, findings, differing, symptom } = comparison;
  const headline = (): string => {
    if (matches) return unchecked === cases ? text.nothingChecked : text.matches(cases - unchecked);
    if (answers !== cases) return text.miscounted(answers, cases);
    return differing.length > 0 ? text.differ(differing.length, cases) : text.onlyFormat;
  };
  const tone = !matches ? "NO" : unchecked > 0 ? "UNKNOWN" : "YES";
  return (
    <div class="diagnosis" data-verdict={tone}>
      <h2>
        <Icon name={verdictIcons[tone]} />
        {headline()}
      </h2>
      {findings.map((finding) => (
        <button
          key={finding.blemish}
          type="button"
          class="to-line"
          onClick={() => showLine("your-output", yours.value, finding.line)}
        >
          {describeFinding(finding)}
        </button>
      ))}
      {symptom !== "none" && <p>{text[symptom]}</p>}
      {answers !== cases && differing.length > 0 && <p class="quiet">{text.mayBeShifted}</p>}
      {unchecked > 0 && <p class="quiet">{text.unchecked(unchecked)}</p>}
      {matches && unchecked === 0 && <p class="quiet">{text.tryMore}</p>}
    </div>
  );
}
