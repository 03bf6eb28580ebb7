import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { RevealButton } from "./Spoiler.tsx";
import { focusTimeField, TimeField } from "./TimeField.tsx";

/** Stands in for the card of the answer. */
export function HiddenAnswer(): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  return (
    <section class="card answer">
      <TimeField />
      <div class="finding">
        <div role="status" class="verdict">
          <p>{text.predict}</p>
        </div>
      </div>
      <div class="row">
        <button type="button" onClick={() => link.setMode("play")}>
          {text.tryIt}
        </button>
        <RevealButton onReveal={focusTimeField} />
      </div>
    </section>
  );
}
