import type { JSX } from "preact";
import type { Comparison } from "#engine";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useLanguage } from "../../lib/language.ts";
import type { Verdict } from "../../model/times.ts";
import { verdictIcons } from "../../views/answer/VerdictBadge.tsx";
import type { Diagnosed } from "../../worker/jobs/judge.ts";
import { describeFinding, diagnosisMessages } from "./diagnosis-messages.ts";
import type { LineFinder } from "./line-finder.ts";

const TONES: Readonly<Record<Comparison["conclusion"], Verdict>> = {
  miscounted: "NO",
  wrong_answers: "NO",
  format_only: "NO",
  nothing_checked: "UNKNOWN",
  partly_checked: "UNKNOWN",
  right: "YES",
};

interface Props {
  comparison: Diagnosed;
  /** Of the user's output. */
  finder: LineFinder;
}

/** The solver's diagnosis of the user's output, in words: first its format errors, then the mistake behind its answers. */
export function Diagnosis({ comparison, finder }: Props): JSX.Element {
  const language = useLanguage();
  const text = diagnosisMessages[language];
  const { conclusion, unchecked, formatFindings, symptom, mistake, mayBeShifted, consoleLines, exitStatus } =
    comparison;
  const tone = TONES[conclusion];
  return (
    <div class="diagnosis" data-verdict={tone}>
      <h2>
        <Icon name={verdictIcons[tone]} />
        {text[conclusion](comparison)}
      </h2>
      {formatFindings.map((finding) => (
        <button key={finding.error} type="button" class="to-line" onClick={() => finder.show(finding.line)}>
          {describeFinding(finding, language)}
        </button>
      ))}
      {exitStatus !== 0 && <p>{text.exitStatus(exitStatus)}</p>}
      {symptom !== "none" && <p>{mistake === "none" ? text[symptom] : text.explained(text[mistake])}</p>}
      {mayBeShifted && <p class="quiet">{text.mayBeShifted}</p>}
      {consoleLines > 0 && <p class="quiet">{text.consoleLines(consoleLines)}</p>}
      {unchecked > 0 && <p class="quiet">{text.unchecked(unchecked)}</p>}
      {conclusion === "right" && <p class="quiet">{text.tryMore}</p>}
    </div>
  );
}
