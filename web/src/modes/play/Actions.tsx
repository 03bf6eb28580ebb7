import type { JSX } from "preact";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

/** Three buttons that never move. The third is whatever the hint offers next. */
export function Actions({ state: { game, hints } }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { moves, status } = game.position.value;
  const { hint, withheld } = hints.status.value;
  const back = hint?.kind === "back" ? hint.back : 0;
  return (
    <div class="game-actions">
      <button type="button" aria-disabled={!moves} onClick={() => game.takeBack(1)}>
        <Icon name="undo" />
        {text.undo}
      </button>
      <button type="button" aria-disabled={!moves} onClick={game.restart}>
        <Icon name="restart" />
        {text.restart}
      </button>
      <button
        type="button"
        aria-disabled={status === "won"}
        onClick={back ? () => game.takeBack(back) : withheld ? hints.reveal : hints.request}
      >
        {!back && !withheld && <Icon name="bulb" />}
        {back ? text.goBack(back) : withheld ? text.revealAndHint : text.hint}
      </button>
    </div>
  );
}
