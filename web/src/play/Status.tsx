import type { JSX } from "preact";
import type { Advice } from "#engine";
import { time } from "../puzzle/store.ts";
import { position, takeBack } from "./game.ts";
import { hint } from "./hints.ts";
import { text } from "./messages.ts";

function adviceIn({ kind, move, back }: Advice): string {
  if (kind === "move") return text.go(text[move as "U" | "L" | "D" | "R"]);
  if (kind === "back") return text.lostSince(back);
  return kind === "impossible" ? text.impossible(time.value) : text[kind];
}

function sentence(): string {
  const { moves, standing, refusal } = position.value;
  const { thinking, advice } = hint.value;
  if (thinking) return text.thinking;
  if (advice) return adviceIn(advice);
  if (standing !== "walking") return text[standing](moves.length);
  if (refusal === "shut") return text.shut(moves.length + 1, time.value);
  if (refusal === "wall" || refusal === "sunk") return text[refusal];
  return moves ? text.walking(moves.length, time.value - moves.length) : text.goal(time.value);
}

export function Status(): JSX.Element {
  const { standing } = position.value;
  const { advice } = hint.value;
  const goBack = (moves: number): void => {
    takeBack(moves);
    document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
  };
  return (
    <div class="caption">
      <p role="status" data-verdict={{ walking: undefined, won: "YES", stuck: "NO", late: "NO" }[standing]}>
        {standing === "walking" ? sentence() : <strong>{sentence()}</strong>}
      </p>
      {advice?.kind === "back" && (
        <button type="button" class="small" onClick={() => goBack(advice.back)}>
          {text.goBack(advice.back)}
        </button>
      )}
    </div>
  );
}
