import type { JSX } from "preact";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { EveryTime } from "../../views/answer/EveryTime.tsx";
import { BoardSettings } from "./BoardSettings.tsx";

export { Editor as Stage } from "../../views/editor/Editor.tsx";

export function Panel(): JSX.Element {
  return (
    <>
      <AnswerCard>
        <EveryTime />
      </AnswerCard>
      <BoardSettings />
    </>
  );
}
