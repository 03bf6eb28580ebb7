import type { JSX } from "preact";
import type { LinkProblem } from "../model/link/format.ts";
import { text } from "../views/share/link-messages.ts";
import { linkProblem } from "./address.ts";

/** Stands in for the board, so that no other puzzle is taken for the one that was sent. */
export function BrokenLink({ problem }: { problem: LinkProblem }): JSX.Element {
  const leave = (): void => {
    linkProblem.value = undefined;
  };
  return (
    <main class="card dead-end">
      <div role="alert">
        <h2>{text.problemTitle}</h2>
        <p>{text[problem]}</p>
      </div>
      <button type="button" onClick={leave}>
        {text.leave}
      </button>
    </main>
  );
}
