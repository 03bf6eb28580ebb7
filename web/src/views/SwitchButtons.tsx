import type { JSX } from "preact";
import { IconButton } from "../lib/controls/Icon.tsx";
import { useText } from "../lib/language.ts";
import { messages } from "./messages.ts";
import { usePage } from "./page.ts";

export function ChessboardSwitch(): JSX.Element {
  const text = useText(messages);
  const { on, toggle } = usePage().link.chessboardShown;
  return <IconButton icon="chessboard" label={text.chessboard} caption={text.colours} pressed={on} onClick={toggle} />;
}

export function HideSwitch(): JSX.Element {
  const text = useText(messages);
  const { on, toggle } = usePage().link.answerHidden;
  return <IconButton icon="hide" label={text.hide} caption={text.hideShort} pressed={on} onClick={toggle} />;
}
