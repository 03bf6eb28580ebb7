import "./program.css";
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";

/** The calls under way, given outermost first, and shown as a debugger does: the running one on top. */
export function CallStack({ calls }: { calls: readonly string[] }): JSX.Element {
  const text = useText(messages);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="call-stack" aria-label={text.callStack} tabIndex={0}>
      <h3 class="quiet">{text.callStack}</h3>
      {calls.length === 0 && <p class="quiet">{text.noCalls}</p>}
      <ol reversed>
        {calls
          .map((call, depth) => (
            <li key={depth} aria-current={depth === calls.length - 1 ? "step" : undefined}>
              <code>{call}</code>
            </li>
          ))
          .reverse()}
      </ol>
    </section>
  );
}
