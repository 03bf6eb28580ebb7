import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** In characters. A longer name would push the other rows off a phone's screen. */
const LONGEST_NAME = 80;

interface Props {
  id: string;
  name: string;
  onEnd: (byKey: boolean) => void;
}

/** Renames a document as the user types, so that leaving the field in any way keeps the name. Escape takes it back. */
export function NameField({ id, name, onEnd }: Props): JSX.Element {
  const text = useText(messages);
  const { documents } = usePage();
  const field = useRef<HTMLInputElement>(null);
  const [nameBefore] = useState(documents.labelOf(id).name ?? "");
  const [typed, setTyped] = useState(name);
  const [saved, setSaved] = useState(true);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  const rename = (next: string): void => {
    setTyped(next);
    setSaved(documents.rename(id, next));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Escape would also close the list, and Enter would press the button that gets the focus.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") documents.rename(id, nameBefore);
    onEnd(true);
  };
  return (
    <div class="name-field">
      <input
        ref={field}
        type="text"
        aria-label={text.name}
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => rename(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => onEnd(false)}
      />
      {!saved && (
        <p role="alert" class="field-error">
          {text.nameNotSaved}
        </p>
      )}
    </div>
  );
}
