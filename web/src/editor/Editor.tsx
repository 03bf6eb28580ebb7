import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { path } from "../answer/analysis.ts";
import { BoardView } from "../board/BoardView.tsx";
import { door, start } from "../drawing/markers.ts";
import { route } from "../drawing/route.ts";
import type { Layer } from "../drawing/shapes.ts";
import { floor, walls } from "../drawing/terrain.ts";
import { board, puzzleHistory } from "../puzzle/store.ts";
import { IconButton } from "../ui/Icon.tsx";
import { editingInput } from "./input.ts";
import { text } from "./messages.ts";

const input = editingInput(puzzleHistory);

/** The board with its answer, from the floor up. */
export const answerLayers = computed((): Layer[] => [floor, walls, route(path.value), door, start]);

/** The move that enters each cell; 0 where none does. */
const steps = computed(() => {
  const entered = new Int32Array(board.value.walls.length);
  for (const [step, cell] of path.value.entries()) entered[cell] = step;
  return entered;
});

function stepAt(cell: number): string | undefined {
  const step = steps.value[cell];
  return step ? text.step(step) : undefined;
}

/** Text boxes keep their own undo. */
function onUndoKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target instanceof HTMLTextAreaElement) return;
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
  const hints = { mouse: text.mouseHint, touch: text.touchHint, keyboard: text.keyboardHint };
  return (
    <BoardView board={board.value} layers={answerLayers.value} input={input} note={stepAt} hints={hints}>
      <IconButton icon="undo" label={text.undo} unavailable={!canUndo.value} onClick={() => puzzleHistory.undo()} />
      <IconButton icon="redo" label={text.redo} unavailable={!canRedo.value} onClick={() => puzzleHistory.redo()} />
    </BoardView>
  );
}
