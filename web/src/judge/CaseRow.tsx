import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { number } from "../i18n/messages.ts";
import { type Puzzle, sameBoard } from "../puzzle/puzzle.ts";
import { puzzle, puzzleHistory } from "../puzzle/store.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import type { Cases } from "./cases.ts";
import { withLineEndsOf } from "./lines.ts";
import { text } from "./messages.ts";
import { ProblemLink } from "./ProblemLink.tsx";
import { input } from "./texts.ts";

/** Two cases can hold the same puzzle, so the board alone does not say which was chosen. */
const chosen = signal(-1);

function putOnBoard(next: Puzzle, index: number): void {
  chosen.value = index;
  puzzleHistory.edit(next);
  document.querySelector(".judge-board")?.scrollIntoView({ block: "nearest" });
}

interface Props {
  cases: Cases;
  index: number;
  /** The user's output has the other answer. */
  wrong: boolean;
}

export function CaseRow({ cases, index, wrong }: Props): JSX.Element {
  const judged = cases.at(index);
  const head = (
    <>
      <span class="case-number">{number(index + 1)}</span>{" "}
      <strong data-verdict={judged.verdict}>{judged.verdict}</strong>{" "}
    </>
  );
  if ("error" in judged) {
    return (
      <li class="case">
        {head}
        <ProblemLink problem={judged.error} />
      </li>
    );
  }

  const { board, time } = judged.puzzle;
  const onBoard = chosen.value === index && time === puzzle.value.time && sameBoard(board, puzzle.value.board);
  const from = (first: number) => (): string => withLineEndsOf(input.value, cases.input(first, index));
  return (
    <li>
      <button type="button" class="case plain" aria-current={onBoard} onClick={() => putOnBoard(judged.puzzle, index)}>
        {head}
        <span class="case-facts">
          {wrong && <em>{text.youSaid(judged.verdict === "YES" ? "NO" : "YES")}</em>}{" "}
          <span>{`${board.rows} × ${board.cols}, T = ${number(time)}`}</span>{" "}
          {!judged.withinLimits && <span class="quiet">{text.pastLimits}</span>}
        </span>{" "}
        <span class="quiet case-place">{onBoard ? text.onBoard : text.line(judged.line)}</span>
      </button>
      {onBoard && (
        <div class="row case-tools">
          <CopyButton class="small" label={text.copyAlone} content={from(index)} />
          <CopyButton class="small" label={text.copyUpToHere} content={from(0)} />
        </div>
      )}
    </li>
  );
}
