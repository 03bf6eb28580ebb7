import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { JudgedCase } from "#engine";
import { number } from "../i18n/messages.ts";
import { boardFromCells, cellsOf } from "../puzzle/puzzle.ts";
import { puzzle, puzzleHistory } from "../puzzle/store.ts";
import { describeProblem } from "./faults.ts";
import { verdictOf } from "./judging.ts";
import { text } from "./messages.ts";

const PAGE = 100;

function putOnBoard({ cols, cells, time }: JudgedCase): void {
  puzzleHistory.edit({ board: boardFromCells(cols, cells), time });
  document.querySelector(".board-frame")?.scrollIntoView({ block: "nearest" });
}

export function CaseList({ cases }: { cases: readonly JudgedCase[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const { board, time } = puzzle.value;
  const cells = cellsOf(board);

  const item = (judged: JudgedCase, index: number): JSX.Element => {
    const head = (
      <>
        <span class="case-number">{number(index + 1)}</span>{" "}
        <strong data-verdict={verdictOf(judged)}>{verdictOf(judged)}</strong>{" "}
      </>
    );
    if (judged.error.fault) {
      return (
        <p class="case">
          {head}
          <span>{describeProblem(judged.error)}</span>
        </p>
      );
    }
    const onBoard = judged.time === time && judged.cols === board.cols && judged.cells === cells;
    return (
      <button type="button" class="case plain" aria-current={onBoard} onClick={() => putOnBoard(judged)}>
        {head}
        <span>{`${judged.rows} × ${judged.cols}, T = ${number(judged.time)}`}</span>{" "}
        <span class="quiet">{onBoard ? text.onBoard : text.line(judged.line)}</span>
      </button>
    );
  };

  return (
    <>
      <ol class="cases" aria-label={text.cases}>
        {cases.slice(0, shown).map((judged, index) => (
          <li key={index}>{item(judged, index)}</li>
        ))}
      </ol>
      {cases.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          {text.showMore(cases.length - shown)}
        </button>
      )}
    </>
  );
}
