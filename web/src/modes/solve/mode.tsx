// "Draw and solve", the first screen: a place to paste, the board, T and the verdict. All else is behind More.

import "../../views/workspace.css";
import "./solve.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { createStoredChoice } from "../../lib/storage.ts";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { Editor } from "../../views/editor/Editor.tsx";
import type { Mode, Page } from "../../views/page.ts";
import { Embedded } from "./Embedded.tsx";
import { MORE_STATES, MoreButton, MorePanel } from "./More.tsx";
import { messages } from "./messages.ts";
import { PastePlace } from "./PastePlace.tsx";

/** A phone draws a board with this side or less small, so that the verdict fits too. Larger cells are easier to tap. */
const LARGEST_IN_SMALL_FRAME = 7;

export function createMode({ tabStore, history }: Page): Mode {
  const more = createStoredChoice(tabStore, "more", MORE_STATES, () => "closed");
  // It never goes back, or Undo would move when it undoes a resize.
  const needsRoom = signal(false);
  history.board.subscribe(({ rows, cols }) => {
    if (Math.max(rows, cols) > LARGEST_IN_SMALL_FRAME) needsRoom.value = true;
  });
  function View(): JSX.Element {
    const text = useText(messages);
    return (
      <main class="workspace solve" data-more={more.value} data-needs-room={needsRoom.value}>
        <PastePlace />
        <div class="stage sticky">
          <p class="rule">
            <strong>{text.question}</strong> <span>{text.rule}</span>
          </p>
          <Editor>
            <MoreButton more={more} />
          </Editor>
        </div>
        <MorePanel more={more} />
        <AnswerCard everyTime />
      </main>
    );
  }
  return { View, Embedded };
}
