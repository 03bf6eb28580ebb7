import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import { RevealButton } from "./Spoiler.tsx";
import { focusTimeField, TimeField } from "./TimeField.tsx";

/** Stands in for the card of the answer. */
export function HiddenAnswer(): JSX.Element {
  const text = useText(messages);
  return (
    <section class="card answer">
      <TimeField />
      <div class="finding">
        <div role="status" class="verdict">
          <p>{text.predict}</p>
        </div>
      </div>
      <RevealButton onReveal={focusTimeField} />
    </section>
  );
}
