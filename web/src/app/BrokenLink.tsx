import type { JSX } from "preact";
import type { LinkProblem } from "../../../wasm/shared/link/format.ts";
import { useText } from "../lib/language.ts";
import { usePage } from "../views/page.ts";
import { messages } from "./messages.ts";

/** Stands in for the board, so that no other puzzle is taken for the one that was sent. */
export function BrokenLink({ problem }: { problem: LinkProblem }): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  return (
    <main class="card dead-end">
      <div role="alert">
        <h2>{text.problemTitle}</h2>
        <p>{text[problem]}</p>
      </div>
      <button type="button" onClick={link.dismissProblem}>
        {text.leave}
      </button>
    </main>
  );
}
