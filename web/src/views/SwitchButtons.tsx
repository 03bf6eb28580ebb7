import type { JSX } from "preact";
import { IconButton } from "../lib/controls/Icon.tsx";
import { answerHidden, chessboardShown } from "../model/link/state.ts";
import { text } from "./proof/messages.ts";

export function ChessboardSwitch(): JSX.Element {
  const { on, toggle } = chessboardShown;
  return <IconButton icon="chessboard" label={text.chessboard} pressed={on} onClick={toggle} />;
}

export function HideSwitch(): JSX.Element {
  const { on, toggle } = answerHidden;
  return <IconButton icon="hide" label={text.hide} pressed={on} onClick={toggle} />;
}
