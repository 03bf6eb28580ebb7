import "../../board/captioned.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../../board/BoardView.tsx";
import { camera, cursor } from "../../board/viewport.ts";
import { Icon } from "../../lib/controls/Icon.tsx";
import { dragging } from "../../lib/dragging.ts";
import { board, puzzle } from "../../model/store.ts";
import { ChessboardSwitch } from "../../views/SwitchButtons.tsx";
import { EngineFailure } from "../../views/WorkerFailureAlert.tsx";
import { gameCaption } from "./commentary.ts";
import { dog, gameFailure, position, restart, resume, takeBack, trail } from "./game.ts";
import { askForHint, dropHint } from "./hints.ts";
import { gameInput, onGameKey } from "./input.ts";
import { text } from "./messages.ts";
import { beginStride, endStride } from "./move-animation.ts";
import { gameLayers, gameNote } from "./picture.ts";
import { Status } from "./Status.tsx";

/** So that the arrows still walk after a click on Hint. Fields and lists keep their own keys. */
function onPageKey(event: KeyboardEvent): void {
  const inField = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
  if (!event.defaultPrevented && !inField && onGameKey(event)) event.preventDefault();
}

export function Stage(): JSX.Element {
  const walked = useRef(trail.value.length);
  useLayoutEffect(() => {
    addEventListener("keydown", onPageKey);
    return () => removeEventListener("keydown", onPageKey);
  }, []);
  useLayoutEffect(() => {
    resume();
    return dropHint;
  }, [puzzle.value]);
  useLayoutEffect(() => {
    if (trail.value.length > walked.current) beginStride();
    walked.current = trail.value.length;
    cursor.value = dog.value;
    if (!dragging.peek()) camera.value = camera.peek().showing(dog.value);
    return () => {
      endStride();
      dropHint();
    };
  }, [trail.value]);

  const hints = { mouse: text.mouseHint, touch: text.touchHint, keyboard: text.keyboardHint };
  return (
    <div class="captioned game">
      <Status />
      <BoardView
        board={board.value}
        layers={gameLayers()}
        caption={gameCaption}
        input={gameInput}
        note={gameNote}
        hints={hints}
        below={<Actions />}
      >
        <ChessboardSwitch />
      </BoardView>
      {gameFailure.value && <EngineFailure failure={gameFailure.value} onRetry={resume} />}
    </div>
  );
}

function Actions(): JSX.Element {
  const { moves, standing } = position.value;
  return (
    <div class="row game-actions">
      <button type="button" aria-disabled={!moves} onClick={() => takeBack(1)}>
        <Icon name="undo" />
        {text.undo}
      </button>
      <button type="button" aria-disabled={!moves} onClick={restart}>
        <Icon name="restart" />
        {text.restart}
      </button>
      <button type="button" aria-disabled={standing === "won"} onClick={() => void askForHint()}>
        <Icon name="bulb" />
        {text.hint}
      </button>
    </div>
  );
}
