import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";

/** Stands where the results will be. */
export function Guide(): JSX.Element {
  const text = useText(messages);
  return (
    <section class="guide">
      <h2>{text.guide}</h2>
      <ol>
        <li>{text.giveInput}</li>
        <li>{text.runProgram}</li>
        <li>{text.seeCase}</li>
      </ol>
    </section>
  );
}
