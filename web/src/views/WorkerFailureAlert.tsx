import type { JSX } from "preact";
import { useText } from "../lib/language.ts";
import type { WorkerFailure } from "../worker/client.ts";
import { messages } from "./messages.ts";

export function WorkerFailureAlert({ failure, onRetry }: { failure: WorkerFailure; onRetry: () => void }): JSX.Element {
  const text = useText(messages);
  return (
    <div class="row">
      <p role="alert" class="field-error">
        {text[failure]}
      </p>
      <button type="button" class="small" onClick={onRetry}>
        {text.retry}
      </button>
    </div>
  );
}
