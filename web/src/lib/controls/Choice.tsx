import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { StoredChoice } from "../storage.ts";

interface Props<Value> {
  label: string;
  chosen: StoredChoice<Value>;
  options: readonly Value[];
  nameOf: (option: Value) => string;
}

/** A list under its label. */
export function Choice<Value extends string>({ label, chosen, options, nameOf }: Props<Value>): JSX.Element {
  const id = useId();
  const choose = (list: HTMLSelectElement): void => chosen.choose(options[list.selectedIndex] ?? chosen.value);
  return (
    <div class="choice">
      <label for={id} class="quiet">
        {label}
      </label>
      <select id={id} value={chosen.value} onChange={(event) => choose(event.currentTarget)}>
        {options.map((each) => (
          <option key={each} value={each}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
