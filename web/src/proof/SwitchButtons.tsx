import type { JSX } from "preact";
import { IconButton } from "../ui/Icon.tsx";
import { text } from "./messages.ts";
import { answerHidden, chessboardShown } from "./switches.ts";

export function ChessboardSwitch(): JSX.Element {
  const { on, toggle } = chessboardShown;
  return <IconButton icon="chessboard" label={text.chessboard} pressed={on} onClick={toggle} />;
}

export function HideSwitch(): JSX.Element {
  const { on, toggle } = answerHidden;
  return <IconButton icon="hide" label={text.hide} pressed={on} onClick={toggle} />;
}
