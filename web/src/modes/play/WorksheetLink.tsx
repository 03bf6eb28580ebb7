import type { JSX } from "preact";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

export function WorksheetLink({ state: { puzzles } }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  return (
    <section class="worksheet-link">
      <button type="button" aria-disabled={puzzles.status.value === "arriving"} onClick={puzzles.openWorksheet}>
        <Icon name="print" />
        {text.makeWorksheet}
      </button>
      <p class="quiet">{text.aboutWorksheet}</p>
    </section>
  );
}
