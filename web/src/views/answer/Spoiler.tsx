// The one rule of a hidden answer: no view shows what the solver has found out about the puzzle, in words, numbers, a
// name or a picture, until the user presses "Show the answer" or the eye. tests/browser/hidden.test.ts holds every mode
// to it, by comparing what it shows of a YES and of a NO.
import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** Shows its children unless the answer is hidden, and then shows `instead`. */
export function Spoiler({
  children,
  instead,
}: {
  children: ComponentChildren;
  instead?: ComponentChildren;
}): JSX.Element {
  return <>{usePage().link.answerHidden.on ? instead : children}</>;
}

export function RevealButton({ small, onReveal }: { small?: boolean; onReveal?: () => void }): JSX.Element {
  const text = useText(messages);
  const { answerHidden } = usePage().link;
  const reveal = (): void => {
    answerHidden.set(false);
    onReveal?.();
  };
  return (
    <button type="button" class={small ? "small" : "primary"} onClick={reveal}>
      {text.reveal}
    </button>
  );
}
