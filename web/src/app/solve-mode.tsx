import type { JSX } from "preact";
import { AnswerCard } from "../answer/AnswerCard.tsx";
import { EveryTime } from "../answer/EveryTime.tsx";
import { BoardSettings } from "../editor/BoardSettings.tsx";

export { Editor as Stage } from "../editor/Editor.tsx";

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
