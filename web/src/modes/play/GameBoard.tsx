import "../../board/captioned.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CHESSBOARD } from "../../board/Key.tsx";
import { revealBoard } from "../../board/reveal.ts";
import { useText } from "../../lib/language.ts";
import { PageBoard } from "../../views/PageBoard.tsx";
import { usePage } from "../../views/page.ts";
import { ChessboardSwitch, HideSwitch } from "../../views/SwitchButtons.tsx";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";
import { Actions } from "./Actions.tsx";
import { describeGame } from "./commentary.ts";
import { gameInput, onGameKey } from "./input.ts";
import { messages } from "./messages.ts";
import { gamePicture } from "./picture.ts";
import { Status } from "./Status.tsx";
import type { PlayState } from "./state.ts";

export function GameBoard({ state }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { viewport, link, language, documents } = usePage();
  const { history, game, hints, animation } = state;
  const input = useMemo(() => gameInput(state), [state]);
  const trail = game.trail.value;
  const walked = useRef(trail.length);

  useLayoutEffect(() => {
    // So that the keys still work after a click on Hint. Fields and lists keep their own keys.
    const onKey = (event: KeyboardEvent): void => {
      const inField = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (!event.defaultPrevented && !inField && onGameKey(state, event)) event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [state]);
  useLayoutEffect(() => {
    game.refresh();
    return hints.dismiss;
  }, [history.puzzle.value]);
  useLayoutEffect(() => {
    if (trail.length > walked.current) animation.start();
    walked.current = trail.length;
    viewport.cursor.value = game.dog.value;
    if (!viewport.dragging.peek()) viewport.scrollTo(game.dog.value);
    return () => {
      animation.finish();
      hints.dismiss();
    };
  }, [trail]);

  // Another puzzle may be opened from far down the page: by an import, or from Recent.
  useLayoutEffect(revealBoard, [documents.steps.value]);

  const { layers, note } = gamePicture(state, link.chessboardShown.on, text);
  const failure = game.failure.value ?? hints.status.value.failure;
  return (
    <div class="captioned game" aria-busy={state.puzzles.status.value === "arriving"}>
      <Status state={state} />
      <PageBoard
        layers={layers}
        caption={() => ({ time: history.time.value, sentences: [describeGame(state, messages[language.value])] })}
        input={input}
        note={note}
        meanings={[...(link.chessboardShown.on ? CHESSBOARD : []), "sunk"]}
        hints={{ mouse: text.mouseHint, touch: text.touchHint, keyboard: text.keyboardHint }}
        below={<Actions state={state} />}
      >
        <ChessboardSwitch />
        <HideSwitch />
      </PageBoard>
      {failure && <WorkerFailureAlert failure={failure} onRetry={game.failure.value ? game.refresh : hints.request} />}
    </div>
  );
}
