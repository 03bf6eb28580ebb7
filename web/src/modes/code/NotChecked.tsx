// When a check gives no verdict: why not, and what the user can do instead.
import type { JSX } from "preact";
import {
  describeRefusal,
  otherLanguageOf,
  paragraph,
  type Refused,
  reportWords,
} from "../../../../wasm/checker/index.ts";
import { useLanguage, useText } from "../../lib/language.ts";
import { RunCommand } from "../../views/program/HowToRun.tsx";
import { messages } from "./messages.ts";
import { OtherRoute } from "./OtherRoute.tsx";
import type { CodeState, Problem } from "./state.ts";

/** For these it would not help to run the program elsewhere. */
const NOTHING_TO_RUN: readonly Problem["refusal"][] = ["empty", "judge_input", "stopped", "other_problem"];
/** These may be gone at the next try. */
const MAY_PASS: readonly Problem["refusal"][] = ["download", "not_loaded", "compiler_time", "checker_time"];

export function NotChecked({ problem, source }: { problem: Problem; source: string }): JSX.Element {
  const [locale, text, words] = [useLanguage(), useText(messages), useText(reportWords)];
  const { refusal } = problem;
  const language = refusal === "not_c" && otherLanguageOf(source);
  const { problems, hints }: Record<"problems" | "hints", Partial<Record<typeof refusal, string>>> = text;
  const reason = problems[refusal] ?? describeRefusal(problem as Refused, locale);
  return (
    <>
      <h2>{words.notChecked}</h2>
      <p>{language ? words.otherLanguage(language) : paragraph([reason, hints[refusal]], locale)}</p>
    </>
  );
}

export function NextSteps({ problem: { refusal }, state }: { problem: Problem; state: CodeState }): JSX.Element | null {
  const text = useText(messages);
  if (NOTHING_TO_RUN.includes(refusal)) return null;

  const language = refusal === "not_c" && otherLanguageOf(state.source.value);
  if (language) {
    return (
      <OtherRoute lead={text.runItYourself}>
        <ol>
          <li>{text.downloadTests}</li>
          <li>
            <RunCommand language={language} />
          </li>
          <li>{text.pasteItsOutput}</li>
        </ol>
      </OtherRoute>
    );
  }

  return (
    <>
      {MAY_PASS.includes(refusal) && (
        <div class="row">
          <button type="button" onClick={() => void state.check()}>
            {text.retry}
          </button>
        </div>
      )}
      <OtherRoute lead={text.runItYourself} />
    </>
  );
}
