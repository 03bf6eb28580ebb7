import type { JSX } from "preact";
import { text as common } from "../lib/controls/messages.ts";
import type { Failure } from "../worker/client.ts";
import { text } from "./messages.ts";

export function EngineFailure({ failure, onRetry }: { failure: Failure; onRetry: () => void }): JSX.Element {
  return (
    <div class="row">
      <p role="alert" class="field-error">
        {text[failure]}
      </p>
      <button type="button" class="small" onClick={onRetry}>
        {common.retry}
      </button>
    </div>
  );
}
