import type { JSX } from "preact";
import { answerHidden } from "../../model/link/state.ts";
import { text } from "../proof/messages.ts";
import { TimeField } from "./TimeField.tsx";

/** The button is about to go, so the keyboard moves on to T, just before the answer. */
function reveal(): void {
  answerHidden.toggle();
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".time-field button")?.focus());
}

/** Stands in for a card that would give the answer away. */
export function HiddenAnswer({ question = text.predict }: { question?: string }): JSX.Element {
  return (
    <section class="card answer">
      <div class="finding">
        <TimeField />
        <div role="status" class="verdict">
          <p>{question}</p>
        </div>
      </div>
      <button type="button" class="primary" onClick={reveal}>
        {text.reveal}
      </button>
    </section>
  );
}
