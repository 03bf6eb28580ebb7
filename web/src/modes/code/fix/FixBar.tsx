import "./fix.css";
import type { JSX } from "preact";
import { reportWords } from "../../../../../wasm/checker/index.ts";
import { Icon } from "../../../lib/controls/Icon.tsx";
import { Progress } from "../../../lib/controls/Progress.tsx";
import { useText } from "../../../lib/language.ts";
import type { Checked } from "../checked.ts";
import type { CodeState, HelpStep } from "../state.ts";
import { messages } from "./messages.ts";

interface Props {
  state: CodeState;
  checked: Checked;
  apply?: (source: string) => void;
}

/** The foot of a report: how the search for a fix is going, and then the way from each step to the next. */
export function FixBar({ state, checked, apply }: Props): JSX.Element | null {
  const [text, words] = [useText(messages), useText(reportWords)];
  const { search, report } = checked;
  const { fix } = report;
  if (!fix && !search) return null;
  const step = fix ? state.helpStep.value : "finding";

  const buttonTo = (next: HelpStep, style: string): JSX.Element => {
    const go = (): void => {
      state.helpStep.value = next;
    };
    return (
      <button key={`${step} to ${next}`} type="button" class={style} onClick={go}>
        {next === "finding" && <Icon name="back" />}
        {text[next]}
      </button>
    );
  };
  const ending = { running: "", finished: words.noFix, unfinished: words.searchUnfinished };

  return (
    <div class="fix-bar row">
      <p aria-live="polite" data-found={Boolean(fix)}>
        {step === "finding" && (fix ? words.fixFound : search && ending[search])}
      </p>
      {search === "running" && <Progress label={words.searching} onStop={state.stop} />}
      {search === "unfinished" && (
        <button type="button" class="small" onClick={() => void state.check()}>
          {text.searchAgain}
        </button>
      )}
      {fix && step === "finding" && (
        <div class="row">
          {buttonTo("place", "small primary")}
          {buttonTo("change", "small")}
        </div>
      )}
      {step !== "finding" && buttonTo("finding", "small plain back")}
      {step === "place" && buttonTo("change", "small primary")}
      {fix && step === "change" && (
        <button type="button" class="primary" aria-disabled={!apply} onClick={() => apply?.(fix.source)}>
          {text.apply}
        </button>
      )}
    </div>
  );
}
