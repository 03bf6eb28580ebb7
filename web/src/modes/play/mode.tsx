import "./play.css";
import type { JSX } from "preact";
import { number } from "../../lib/language.ts";
import { time } from "../../model/store.ts";
import { position } from "./game.ts";
import { text } from "./messages.ts";
import { NewPuzzle } from "./NewPuzzle.tsx";

export { Stage } from "./GameBoard.tsx";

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
