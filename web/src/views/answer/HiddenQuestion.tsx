import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { RevealButton } from "./Spoiler.tsx";
import { focusTimeField } from "./TimeField.tsx";

/** Stands in for the verdict in an embed, where nothing else says what the puzzle is. */
export function HiddenQuestion(): JSX.Element {
  const text = useText(messages);
  const time = usePage().history.time.value;
  return (
    <>
      <RevealButton onReveal={focusTimeField} />
      <div role="status" class="verdict">
        <p>{text.question(time)}</p>
      </div>
    </>
  );
}
