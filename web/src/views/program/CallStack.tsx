import "./program.css";
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";

/** The innermost calls that are listed. More would slow each step of a search on a large board. */
const MOST_CALLS = 50;

interface Props {
  depth: number;
  /** The call at a level, where the outermost is 0. */
  call: (level: number) => string;
}

/** The calls under way, shown as a debugger does: the running one on top. */
export function CallStack({ depth, call }: Props): JSX.Element {
  const text = useText(messages);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="call-stack" aria-label={text.callStack} tabIndex={0}>
      <h2 class="quiet">{text.callStack}</h2>
      {depth === 0 && <p class="quiet">{text.noCalls}</p>}
      <ol reversed>
        {Array.from({ length: Math.min(depth, MOST_CALLS) }, (_, place) => (
          <li key={place} aria-current={place === 0 ? "step" : undefined}>
            <code>{call(depth - 1 - place)}</code>
          </li>
        ))}
      </ol>
      {depth > MOST_CALLS && <p class="quiet">{text.more(depth - MOST_CALLS)}</p>}
    </section>
  );
}
