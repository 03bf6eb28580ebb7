import "./play.css";
import type { JSX } from "preact";
import { number } from "../i18n/messages.ts";
import { time } from "../puzzle/store.ts";
import { position } from "./game.ts";
import { text } from "./messages.ts";
import { NewPuzzle } from "./NewPuzzle.tsx";

export { Stage } from "./Stage.tsx";

export function Panel(): JSX.Element {
  return (
    <>
      <section class="card clock-card">
        <Clock />
        <p>{text.rules}</p>
      </section>
      <NewPuzzle />
    </>
  );
}

function Clock(): JSX.Element {
  const { moves, standing } = position.value;
  const share = time.value > 0 ? moves.length / time.value : 1;
  return (
    <div
      class="clock"
      role="timer"
      aria-label={text.clock(moves.length, time.value)}
      data-standing={standing}
      style={{ "--share": share }}
    >
      <strong>{number(moves.length)}</strong>
      <span>T = {number(time.value)}</span>
    </div>
  );
}
