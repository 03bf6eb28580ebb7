// "Draw and solve": the editor, with the answer for every T beside it.

import type { JSX } from "preact";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { Editor } from "../../views/editor/Editor.tsx";
import type { Mode } from "../../views/page.ts";
import { Workspace } from "../../views/Workspace.tsx";
import { BoardSettings } from "./BoardSettings.tsx";

export function createMode(): Mode {
  const View = (): JSX.Element => (
    <Workspace
      side={
        <>
          <AnswerCard everyTime />
          <BoardSettings />
        </>
      }
    >
      <Editor />
    </Workspace>
  );
  return { View };
}
