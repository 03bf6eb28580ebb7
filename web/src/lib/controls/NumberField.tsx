import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useText } from "../language.ts";
import { readWholeNumber } from "../numbers.ts";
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

/** The typing of one number. */
interface Draft {
  readonly typed: string;
  /** The value that it has set. The draft is dropped once something else changes that. */
  readonly value: number;
  /** The value before it, and the group of its changes. Leaving the field ends the run. */
  readonly run?: { readonly from: number; readonly group: symbol };
}

/**
 * A whole number between − and +. What is typed counts at once if it is valid. If not, it is explained, and the value
 * goes back to what it was: "300" that is refused does not leave the 30 that was typed on the way.
 */
export function NumberField({ label, less, more, value, min, max, onChange, ...rest }: Props): JSX.Element {
  const text = useText(messages);
  const id = useId();
  const [draft, setDraft] = useState<Draft>();
  if (draft && draft.value !== value) setDraft(undefined);
  const shown = draft?.value === value ? draft.typed : String(value);

  const read = (typed: string): number | undefined => {
    const whole = readWholeNumber(typed);
    return whole !== undefined && whole >= min && whole <= max ? whole : undefined;
  };
  const invalid = read(shown) === undefined;

  const type = (typed: string): void => {
    const run = draft?.run ?? { from: value, group: Symbol("number") };
    const next = read(typed) ?? run.from;
    setDraft({ typed, value: next, run });
    if (next !== value) onChange(next, run.group);
  };
  const step = (by: number): void => {
    setDraft(undefined);
    if (by !== 0 && value + by >= min && value + by <= max) onChange(value + by, Symbol("step"));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1, Escape: 0 }[event.key];
    if (by === undefined || (by === 0 && !invalid)) return;
    event.preventDefault();
    step(by);
  };

  return (
    <div class={`number-field ${rest.class ?? ""}`} data-invalid={invalid}>
      <label for={id}>{label}</label>
      <div class="spinner" data-steady>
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
          onBlur={() => setDraft(draft && { ...draft, run: undefined })}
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
