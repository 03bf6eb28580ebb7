// "Why is my code wrong?" The texts need the width, so here they take the wide column and the board stands beside them.
import "./judge.css";
import type { JSX } from "preact";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { Editor } from "../../views/editor/Editor.tsx";
import type { Mode, Page } from "../../views/page.ts";
import { Workspace } from "../../views/Workspace.tsx";
import { ResultsCard } from "./ResultsCard.tsx";
import { createJudgeState } from "./state.ts";
import { TextsCard } from "./TextsCard.tsx";

export function createMode(page: Page): Mode {
  const state = createJudgeState(page);
  const View = (): JSX.Element => (
    <Workspace
      stickySide
      side={
        <div class="stack judge-board">
          <Editor />
          <AnswerCard />
        </div>
      }
    >
      <div class="stack">
        <TextsCard state={state} />
        <ResultsCard state={state} />
      </div>
    </Workspace>
  );
  return { View };
}
