import "../../board/captioned.css";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView.tsx";
import { chessboardShown } from "../../model/link/state.ts";
import { board } from "../../model/store.ts";
import { ChessboardSwitch, HideSwitch } from "../../views/SwitchButtons.tsx";
import { frame, goTo, motion, playerFailure, speed, wanted } from "../../views/stepper/player.ts";
import { Transport } from "../../views/stepper/Stepper.tsx";
import { EngineFailure } from "../../views/WorkerFailureAlert.tsx";
import { captionOf } from "./commentary.ts";
import { text } from "./messages.ts";
import { layersOf, noteOf } from "./picture.ts";
import { Caption } from "./StepCaption.tsx";

/** Up to this many steps a second, each step is explained. */
const READABLE_SPEED = 10;

export function Stage(): JSX.Element {
  const shown = frame.value;
  const detailed = motion.value === "paused" || (motion.value === "playing" && speed.value <= READABLE_SPEED);
  const hints = { mouse: text.heatHint, touch: text.heatHint, keyboard: text.keyboardHint };
  return (
    <div class="captioned replay">
      <Caption detailed={detailed} />
      <BoardView
        board={board.value}
        layers={layersOf(shown, { chequered: chessboardShown.on, detailed })}
        caption={() => captionOf(shown, detailed)}
        note={(cell) => shown && noteOf(shown, cell)}
        hints={hints}
        below={<Transport />}
      >
        <ChessboardSwitch />
        <HideSwitch />
      </BoardView>
      {playerFailure.value && <EngineFailure failure={playerFailure.value} onRetry={() => goTo(wanted.value)} />}
    </div>
  );
}
