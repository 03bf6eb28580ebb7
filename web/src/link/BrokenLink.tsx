import type { JSX } from "preact";
import { linkProblem } from "./address.ts";
import type { LinkProblem } from "./format.ts";
import { text } from "./messages.ts";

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
