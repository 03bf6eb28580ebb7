import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { revealBoard } from "../../board/reveal.ts";
import { IconButton } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import type { PuzzleHistory } from "../../model/history.ts";
import { createAnswerPicture } from "../answer/picture.ts";
import { PageBoard } from "../PageBoard.tsx";
import { usePage } from "../page.ts";
import { ChessboardSwitch, HideSwitch } from "../SwitchButtons.tsx";
import { editingInput } from "./input.ts";
import { messages } from "./messages.ts";

/** Text boxes keep their own undo, and a dialog leaves the board behind it alone. */
function undoByKey(history: PuzzleHistory, event: KeyboardEvent): void {
  const elsewhere = event.target instanceof Element && event.target.closest("textarea, dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || elsewhere) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
}

/** The page's puzzle on a board that edits it. The children are more buttons for the row under it. */
export function Editor({ children }: { children?: ComponentChildren }): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const { history } = page;
  const input = useMemo(() => editingInput(history), [history]);
  const picture = useMemo(() => createAnswerPicture(page), [page]);
  useEffect(() => {
    const onUndoKey = (event: KeyboardEvent): void => undoByKey(history, event);
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, [history]);
  // Another maze may be opened from far down the page: by an import, an example or Recent.
  useLayoutEffect(revealBoard, [page.documents.steps.value]);
  const { canUndo, canRedo } = history;
  const legend = picture.legend.value;
  const hints = { mouse: legend ?? text.mouseHint, touch: legend ?? text.touchHint, keyboard: text.keyboardHint };
  return (
    <PageBoard
      layers={picture.layers.value}
      caption={picture.caption}
      input={input}
      note={picture.note.value}
      meanings={picture.meanings.value}
      hints={hints}
    >
      <span class="history-tools">
        <IconButton
          icon="undo"
          label={text.undo}
          caption={text.undo}
          unavailable={!canUndo.value}
          onClick={() => history.undo()}
        />
        {(canUndo.value || canRedo.value) && (
          <IconButton
            icon="redo"
            label={text.redo}
            caption={text.redo}
            unavailable={!canRedo.value}
            onClick={() => history.redo()}
          />
        )}
      </span>
      <ChessboardSwitch />
      <HideSwitch />
      {children}
    </PageBoard>
  );
}
