import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BoardView } from "../../board/BoardView.tsx";
import { IconButton } from "../../lib/controls/Icon.tsx";
import { board, puzzleHistory } from "../../model/store.ts";
import { answerCaption, answerLayers, answerLegend, answerNote } from "../answer/picture.ts";
import { ChessboardSwitch, HideSwitch } from "../SwitchButtons.tsx";
import { editingInput } from "./input.ts";
import { text } from "./messages.ts";

const input = editingInput(puzzleHistory);

/** Text boxes keep their own undo, and a dialog leaves the board behind it alone. */
function onUndoKey(event: KeyboardEvent): void {
  const elsewhere = event.target instanceof Element && event.target.closest("textarea, dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || elsewhere) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) puzzleHistory.redo();
  else puzzleHistory.undo();
}

/** The page's puzzle on a board that edits it. */
export function Editor(): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, []);
  const { canUndo, canRedo } = puzzleHistory;
  const legend = answerLegend.value;
  const hints = { mouse: legend ?? text.mouseHint, touch: legend ?? text.touchHint, keyboard: text.keyboardHint };
  return (
    <BoardView
      board={board.value}
      layers={answerLayers.value}
      caption={answerCaption}
      input={input}
      note={answerNote.value}
      hints={hints}
    >
      <IconButton icon="undo" label={text.undo} unavailable={!canUndo.value} onClick={() => puzzleHistory.undo()} />
      <IconButton icon="redo" label={text.redo} unavailable={!canRedo.value} onClick={() => puzzleHistory.redo()} />
      <ChessboardSwitch />
      <HideSwitch />
    </BoardView>
  );
}
