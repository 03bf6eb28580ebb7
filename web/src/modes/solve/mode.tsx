// "Draw and solve": the editor, with the answer for every T beside it.

import "../../views/workspace.css";
import "./solve.css";
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { Editor } from "../../views/editor/Editor.tsx";
import type { Mode } from "../../views/page.ts";
import { BoardSettings } from "./BoardSettings.tsx";
import { Embedded } from "./Embedded.tsx";
import { Entrances } from "./Entrances.tsx";
import { messages } from "./messages.ts";

export function createMode(): Mode {
  return { View, Embedded };
}

function View(): JSX.Element {
  const text = useText(messages);
  return (
    <main class="workspace solve">
      <div class="stage">
        <p class="rule">{text.rule}</p>
        <Editor />
      </div>
      <div class="stack">
        <AnswerCard everyTime />
        <Entrances />
      </div>
      <BoardSettings />
    </main>
  );
}
