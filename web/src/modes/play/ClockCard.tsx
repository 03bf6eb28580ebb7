import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

export function ClockCard({ state }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { moves, status } = state.game.position.value;
  const time = state.history.time.value;
  return (
    <section class="card clock-card">
      <div
        class="clock"
        role="timer"
        aria-label={text.clock(moves.length, time)}
        data-status={status}
        style={{ "--fraction": time > 0 ? moves.length / time : 1 }}
      >
        <strong>{number(moves.length)}</strong>
        <span>T = {number(time)}</span>
      </div>
      <p>{text.rules}</p>
    </section>
  );
}
