import "../board/captioned.css";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView.tsx";
import { EngineFailure } from "../engine/EngineFailure.tsx";
import { ChessboardSwitch, HideSwitch } from "../proof/SwitchButtons.tsx";
import { chessboardShown } from "../proof/switches.ts";
import { board } from "../puzzle/store.ts";
import { Caption } from "./Caption.tsx";
import { captionOf } from "./commentary.ts";
import { text } from "./messages.ts";
import { layersOf, noteOf } from "./picture.ts";
import { frame, goTo, motion, playerFailure, speed, wanted } from "./player.ts";
import { Transport } from "./Transport.tsx";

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
