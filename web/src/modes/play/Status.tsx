import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { describeGame } from "./commentary.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

export function Status({ state }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { status } = state.game.position.value;
  const { hint } = state.hints.status.value;
  const sentence = describeGame(state, text);
  const goBack = (moves: number): void => {
    state.game.takeBack(moves);
    document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
  };
  return (
    <div class="caption">
      <p role="status" data-verdict={{ walking: undefined, won: "YES", stuck: "NO", late: "NO" }[status]}>
        {status === "walking" ? sentence : <strong>{sentence}</strong>}
      </p>
      {hint?.kind === "back" && (
        <button type="button" class="small" onClick={() => goBack(hint.back)}>
          {text.goBack(hint.back)}
        </button>
      )}
    </div>
  );
}
