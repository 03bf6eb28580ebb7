import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useText } from "../language.ts";
import { IconButton } from "./Icon.tsx";
import { messages } from "./messages.ts";

interface Props {
  label: string;
  /** The names of the − and + buttons. */
  less: string;
  more: string;
  value: number;
  min: number;
  max: number;
  /** `group` is the same for the keystrokes of one number, so that they can be undone together. */
  onChange: (value: number, group: symbol) => void;
  class?: string;
}

/** A whole number between − and +. What is typed counts at once if it is valid, and is explained if it is not. */
export function NumberField({ label, less, more, value, min, max, onChange, ...rest }: Props): JSX.Element {
  const text = useText(messages);
  const id = useId();
  /** What was typed, and the value it left. It is dropped once something else changes the value. */
  const [draft, setDraft] = useState<{ typed: string; value: number }>();
  if (draft && draft.value !== value) setDraft(undefined);
  const typing = useRef(Symbol(label));
  const shown = draft?.value === value ? draft.typed : String(value);

  const read = (typed: string): number | undefined => {
    const digits = typed.normalize("NFKC").trim(); // Chinese input methods type full-width digits.
    return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max ? Number(digits) : undefined;
  };
  const invalid = read(shown) === undefined;

  const type = (typed: string): void => {
    const next = read(typed);
    setDraft({ typed, value: next ?? value });
    if (next !== undefined) onChange(next, typing.current);
  };
  const step = (by: number): void => {
    setDraft(undefined);
    if (value + by >= min && value + by <= max) onChange(value + by, Symbol(label));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1, Escape: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  };

  return (
    <div class={`number-field ${rest.class ?? ""}`} data-invalid={invalid}>
      <label for={id}>{label}</label>
      <div class="spinner">
        <IconButton icon="minus" label={less} unavailable={value <= min} onClick={() => step(-1)} />
        <input
          id={id}
          type="text"
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          value={shown}
          style={{ "--digits": Math.min(shown.length, 10) }}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-invalid={invalid}
          aria-describedby={invalid ? `${id}-error` : undefined}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onChange={() => {
            typing.current = Symbol(label);
          }}
        />
        <IconButton icon="plus" label={more} unavailable={value >= max} onClick={() => step(1)} />
      </div>
      {invalid && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {text.wholeNumber(min, max)}
        </p>
      )}
    </div>
  );
}
