import type { JSX } from "preact";
import { useText } from "../language.ts";
import { messages } from "./messages.ts";

interface Props {
  label: string;
  /** From 0 to 1, where it is known. */
  fraction?: number;
  onStop: () => void;
}

/** Work under way. It fades in after a moment, so quick work does not flicker. */
export function Progress({ label, fraction, onStop }: Props): JSX.Element {
  const text = useText(messages);
  return (
    <div class="progress after-a-moment">
      <label>
        {label}
        <progress value={fraction} />
      </label>
      <button type="button" class="small" onClick={onStop}>
        {text.stop}
      </button>
    </div>
  );
}
