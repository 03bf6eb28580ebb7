import type { JSX } from "preact";
import { sentence } from "./commentary.ts";
import { position, takeBack } from "./game.ts";
import { hint } from "./hints.ts";
import { text } from "./messages.ts";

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
