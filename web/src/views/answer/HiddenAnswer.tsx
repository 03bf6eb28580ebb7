import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { focusTimeField, TimeField } from "./TimeField.tsx";

/** Stands in for a card that would give the answer away. */
export function HiddenAnswer({ question }: { question?: string }): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  const reveal = (): void => {
    link.answerHidden.toggle();
    focusTimeField();
  };
  return (
    <section class="card answer">
      <TimeField />
      <div class="finding">
        <div role="status" class="verdict">
          <p>{question ?? text.predict}</p>
        </div>
      </div>
      <button type="button" class="primary" onClick={reveal}>
        {text.reveal}
      </button>
    </section>
  );
}
