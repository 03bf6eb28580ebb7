import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { describeGame } from "./commentary.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

export function Status({ state }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { status } = state.game.position.value;
  const sentence = state.puzzles.status.value === "arriving" ? text.generating : describeGame(state, text);
  return (
    <div class="caption">
      <p role="status" data-verdict={{ walking: undefined, won: "YES", stuck: "NO", late: "NO" }[status]}>
        {status === "walking" ? sentence : <strong>{sentence}</strong>}
      </p>
    </div>
  );
}
