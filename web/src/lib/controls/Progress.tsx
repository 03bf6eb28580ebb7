import type { JSX } from "preact";
import { text } from "./messages.ts";

interface Props {
  label: string;
  /** From 0 to 1, where it is known. */
  share?: number;
  onStop: () => void;
}

/** Work under way. It fades in after a moment, so quick work does not flicker. */
export function Progress({ label, share, onStop }: Props): JSX.Element {
  return (
    <div class="progress after-a-moment">
      <label>
        {label}
        <progress value={share} />
      </label>
      <button type="button" class="small" onClick={onStop}>
        {text.stop}
      </button>
    </div>
  );
}
