import "./paste.css";
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import type { Misplaced } from "./misplaced.ts";

export function MisplacedAlert({ misplaced }: { misplaced?: Misplaced }): JSX.Element | null {
  const text = useText(messages);
  if (!misplaced) return null;
  const { reading, move } = misplaced;
  const { kind } = reading;
  const isUseless = kind === "web_address" || kind === "shell_error";
  return (
    <div class="misplaced row spread">
      <p role="alert">{text.refusal(text.that, text.is[kind], isUseless ? text.advice[kind] : "")}</p>
      {!isUseless && (
        <button type="button" class="small primary" onClick={move}>
          {text.moveAs[kind]}
        </button>
      )}
    </div>
  );
}
