import type { JSX } from "preact";
import type { Report } from "../../../../../wasm/checker/report.ts";
import { Icon } from "../../../lib/controls/Icon.tsx";
import { useText } from "../../../lib/language.ts";
import { messages } from "./messages.ts";

const WORDS: Record<Report["verdict"], string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong Answer",
  time_limit: "Time Limit Exceeded",
  runtime_error: "Runtime Error",
  compile_error: "Compilation Error",
};

export function Verdict({ verdict }: Pick<Report, "verdict">): JSX.Element {
  const gloss = useText(messages)[verdict];
  const accepted = verdict === "accepted";
  return (
    <h2 class="program-verdict" data-verdict={accepted ? "YES" : "NO"}>
      <Icon name={accepted ? "check" : "cross"} />
      <span lang="en">{WORDS[verdict]}</span>
      {gloss && <small>{gloss}</small>}
    </h2>
  );
}
