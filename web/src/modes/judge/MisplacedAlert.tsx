import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { messages as pasteMessages } from "../../views/paste/messages.ts";
import { messages } from "./messages.ts";
import type { Misplaced } from "./misplaced.ts";

export function MisplacedAlert({ misplaced }: { misplaced?: Misplaced }): JSX.Element | null {
  const text = useText(messages);
  const pasteText = useText(pasteMessages);
  if (!misplaced) return null;
  const { kind, move } = misplaced;
  const [sentence, offer] = {
    judge_input: [text.isInput, text.moveTo(text.input)],
    program_output: [text.isOutput, text.moveTo(text.userOutput)],
    link: [move ? text.isLink : text.isOtherLink, text.openLink],
    source_code: [pasteText.sourceCode, pasteText.checkCode],
    shell_error: [pasteText.shellError],
  }[kind];
  return (
    <div class="misplaced row spread">
      <p role="alert">{sentence}</p>
      {move && (
        <button type="button" class="small primary" onClick={move}>
          {offer}
        </button>
      )}
    </div>
  );
}
