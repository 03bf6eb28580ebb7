import type { JSX } from "preact";
import type { Commentary } from "./commentary.ts";

/** What this step does, and why. A screen reader hears it only when the replay stands still. */
export function StepCaption({ comment, paused }: { comment?: Commentary; paused: boolean }): JSX.Element {
  return (
    <div class="caption" aria-live={paused ? "polite" : "off"} aria-atomic="true">
      <p data-verdict={comment?.verdict}>
        {comment?.lead && <strong>{comment.lead}</strong>}
        {comment?.rest}
      </p>
    </div>
  );
}
