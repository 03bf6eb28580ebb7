import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { TimeField } from "./TimeField.tsx";

/** Stands in for a card that would give the answer away. */
export function HiddenAnswer({ question }: { question?: string }): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  const reveal = (): void => {
    link.answerHidden.toggle();
    // The button is about to go, so the keyboard moves on to T, just before the answer.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".time-field button")?.focus());
  };
  return (
    <section class="card answer">
      <div class="finding">
        <TimeField />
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
