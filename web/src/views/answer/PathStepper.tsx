import type { JSX } from "preact";
import { revealBoard } from "../../board/reveal.ts";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { largeNumber, pathsAt } from "./explain.ts";
import { messages } from "./messages.ts";

const showing = (step: () => void) => (): void => {
  step();
  revealBoard();
};

/** Steps through the paths of a YES. Where the count says that there is only one, the verdict has said so. */
export function PathStepper(): JSX.Element | null {
  const text = useText(messages);
  const { analyser, otherPaths } = usePage();
  const { found, shown, next } = otherPaths.paths.value;
  const counted = pathsAt(analyser.analysis.value);
  if (found.length === 0 || counted === "1") return null;
  const total = counted ?? (next === "none" ? String(found.length) : undefined);
  const atLast = shown + 1 === found.length;
  const remark = atLast && next !== "unasked" && !(counted && next === "none") ? text.nextPath[next] : undefined;
  // A disabled button would drop the keyboard's focus.
  return (
    <div class="row quiet paths">
      <button
        type="button"
        class="small"
        aria-disabled={total === String(shown + 1)}
        onClick={showing(otherPaths.forward)}
      >
        {text.anotherPath}
      </button>
      {found.length > 1 && (
        <button
          type="button"
          class="small"
          aria-label={text.previousPath}
          aria-disabled={shown === 0}
          onClick={showing(otherPaths.back)}
        >
          <Icon name="back" />
        </button>
      )}
      <span class={found.length > 1 ? undefined : "unseen"} aria-live="polite">
        {total ? text.pathOf(shown + 1, largeNumber(total)) : text.pathNumber(shown + 1)}
      </span>
      <p aria-live="polite">{remark ?? (shown > 0 && text.difference)}</p>
    </div>
  );
}
