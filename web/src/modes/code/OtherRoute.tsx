import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { messages } from "./messages.ts";

/** The way to check a program that the page cannot run: run it yourself, and paste what it prints. */
export function OtherRoute({ lead, children }: { lead: string; children?: ComponentChildren }): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  return (
    <div class="other-route">
      <p class="quiet">{lead}</p>
      {children}
      <button type="button" class="small" onClick={() => link.setMode("judge")}>
        {text.pasteOutput}
      </button>
    </div>
  );
}
