import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "./Icon.tsx";
import { text } from "./messages.ts";

const notice = signal<(() => string) | undefined>(undefined);

/** Shows a warning until it is closed or replaced. The message is a function so that it follows the language. */
export function notify(message?: () => string): void {
  notice.value = message;
}

export function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  return (
    <div class="notice">
      <p role="alert">{notice.value()}</p>
      <IconButton icon="cross" label={text.close} onClick={() => notify()} />
    </div>
  );
}
