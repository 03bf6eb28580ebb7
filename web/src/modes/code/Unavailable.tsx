import "./code.css";
import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { messages } from "./messages.ts";
import { OtherRoute } from "./OtherRoute.tsx";

/** Stands in for the mode where there can be no compiler. Code that was pasted or saved is still shown. */
export function Unavailable({ children }: { children: ComponentChildren }): JSX.Element {
  const text = useText(messages);
  const { source } = usePage().documents.slots.code.content.value;
  return (
    <main class="card outcome unavailable">
      <h2>{text.unavailable}</h2>
      {children}
      <OtherRoute lead={text.runItYourself} />
      {source && <textarea readOnly rows={8} aria-label={text.yourCode} value={source} />}
    </main>
  );
}
