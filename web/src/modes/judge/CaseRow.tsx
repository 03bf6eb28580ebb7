import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import type { Cases } from "../../model/cases.ts";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { messages } from "./messages.ts";
import { ProblemLink } from "./ProblemLink.tsx";
import type { JudgeState } from "./state.ts";

interface Props {
  state: JudgeState;
  cases: Cases;
  index: number;
  /** The user's output has the other answer. */
  wrong: boolean;
}

export function CaseRow({ state, cases, index, wrong }: Props): JSX.Element {
  const text = useText(messages);
  const judged = cases.at(index);
  const verdict = <strong data-verdict={judged.verdict}>{judged.verdict}</strong>;
  const head = (
    <>
      <span class="case-number">{number(index + 1)}</span>{" "}
      {"error" in judged ? verdict : <Spoiler instead={<strong>?</strong>}>{verdict}</Spoiler>}{" "}
    </>
  );
  if ("error" in judged) {
    return (
      <li class="case">
        {head}
        <ProblemLink finder={state.inputLine} problem={judged.error} />
      </li>
    );
  }

  const { board, time } = judged.puzzle;
  const onBoard = state.selection.chosen.value?.index === index;
  const select = (): void => {
    state.selection.select(index);
    document.querySelector(".judge-board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <li>
      <button type="button" class="case plain" aria-current={onBoard} onClick={select}>
        {head}
        <span class="case-facts">
          {wrong && <em>{text.youSaid(judged.verdict === "YES" ? "NO" : "YES")}</em>}{" "}
          <span>{`${board.rows} × ${board.cols}, T = ${number(time)}`}</span>{" "}
          {!judged.withinLimits && <span class="quiet">{text.pastLimits}</span>}
        </span>{" "}
        <span class="quiet case-place">{text.line(judged.line)}</span>
      </button>
    </li>
  );
}
