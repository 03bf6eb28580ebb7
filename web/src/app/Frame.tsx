import "./frame.css";
import type { ComponentChildren, JSX } from "preact";
import { useText } from "../lib/language.ts";
import { usePage } from "../views/page.ts";
import { messages } from "./messages.ts";

/** The shell of an embedded page: no header, and one way out to the whole site. */
export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  const text = useText(messages);
  const fragment = usePage().link.fragment.value;
  return (
    <main class="frame">
      <h1 class="unseen">{text.title}</h1>
      {children}
      <a class="quiet" href={`#${fragment}`} target="_blank" rel="noopener">
        {text.openInTempter}
      </a>
    </main>
  );
}
