import "./answer.css";
import type { JSX } from "preact";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { useText } from "../../lib/language.ts";
import { MAX_TIME } from "../../model/puzzle.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

export function TimeField(): JSX.Element {
  const text = useText(messages);
  const { history } = usePage();
  return (
    <NumberField
      class="time-field"
      label={text.time}
      less={text.earlier}
      more={text.later}
      value={history.time.value}
      min={0}
      max={MAX_TIME}
      onChange={(next, group) => history.edit({ time: next }, group)}
    />
  );
}

/** For a button that is about to go. It takes a button of the field, since its box would open a phone's keyboard. */
export function focusTimeField(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(".time-field button")?.focus({ preventScroll: true }),
  );
}
