import type { JSX } from "preact";
import { frame, motion, withheld } from "../../views/stepper/player.ts";
import { type Line, lineOf } from "./commentary.ts";
import { text } from "./messages.ts";

/** What this step does, and why. A screen reader hears it only when the replay stands still. */
export function Caption({ detailed }: { detailed: boolean }): JSX.Element {
  const shown = frame.value;
  const said: Line = detailed ? lineOf(shown) : { rest: text.racing };
  const line = shown || withheld.value ? said : undefined;
  return (
    <div class="caption" aria-live={motion.value === "paused" ? "polite" : "off"} aria-atomic="true">
      <p data-verdict={line?.verdict}>
        {line?.lead && <strong>{line.lead}</strong>}
        {line?.rest}
      </p>
    </div>
  );
}
