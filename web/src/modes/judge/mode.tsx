// "Judge input": the texts, then their cases and the diagnosis, then the chosen case on a board.
import "./judge.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Mode, Page } from "../../views/page.ts";
import { CaseBoard } from "./CaseBoard.tsx";
import { Guide } from "./Guide.tsx";
import { ResultsCard } from "./ResultsCard.tsx";
import { sharedCases } from "./shared.ts";
import { createJudgeState } from "./state.ts";
import { TextsCard } from "./TextsCard.tsx";

export function createMode(page: Page): Mode {
  const state = createJudgeState(page);
  const View = (): JSX.Element => {
    useLayoutEffect(state.selection.showOnBoard, []);
    const empty = !/\S/.test(page.judgeTexts.input.value);
    return (
      <main class="judge" data-empty={empty}>
        <TextsCard state={state} />
        {empty ? (
          <Guide />
        ) : (
          <>
            <ResultsCard state={state} />
            <CaseBoard state={state} />
          </>
        )}
      </main>
    );
  };
  return { View, shared: () => sharedCases(page, state) };
}
