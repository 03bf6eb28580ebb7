import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { download } from "../../lib/download.ts";
import { useText } from "../../lib/language.ts";
import { examples } from "../../model/examples.ts";
import { judgeInputOf } from "../../model/puzzle.ts";
import { usePage } from "../../views/page.ts";
import { MisplacedAlert } from "../../views/paste/MisplacedAlert.tsx";
import { OpenFileButton } from "../../views/paste/OpenFileButton.tsx";
import { GenerateButton, GeneratorSettings } from "./Generator.tsx";
import { messages } from "./messages.ts";
import type { JudgeState } from "./state.ts";
import { TextBox } from "./TextBox.tsx";

const SAMPLE = judgeInputOf(examples.sampleOne, examples.sampleTwo);

/** The input and the two outputs, with the ways in and out of them. */
export function TextsCard({ state }: { state: JudgeState }): JSX.Element {
  const text = useText(messages);
  const { judgeTexts: texts, link } = usePage();
  const { input, userOutput, replaced } = texts;
  const output = link.answerHidden.on ? "" : state.judge.output.value;
  return (
    <section class="texts">
      <div class="row sources">
        <GenerateButton generator={state.generator} />
        <OpenFileButton target="input">{text.openFile}</OpenFileButton>
        <button
          type="button"
          onClick={() => texts.replaceInput(input.value || userOutput.value ? "" : SAMPLE, "given")}
        >
          {input.value || userOutput.value ? text.clear : text.useSample}
        </button>
      </div>
      <TextBox
        id="judge-input"
        label={text.input}
        value={input.value}
        placeholder={text.inputPlaceholder}
        finder={state.inputLine}
        changes={{ edit: texts.editInput, replace: texts.replaceInput }}
        target="input"
      >
        <Exports label={text.copyInput} name="in.txt" content={input.value} />
      </TextBox>
      <MisplacedAlert misplaced={state.misplacedInput.value} />
      <div class="outputs">
        <TextBox id="judge-output" label={text.output} value={output} beside="your-output">
          <Exports label={text.copyOutput} name="ans.txt" content={output} />
        </TextBox>
        <TextBox
          id="your-output"
          label={text.userOutput}
          value={userOutput.value}
          placeholder={text.pasteHere}
          beside="judge-output"
          finder={state.outputLine}
          changes={{ edit: texts.editUserOutput, replace: texts.replaceUserOutput }}
          target="output"
        />
      </div>
      <MisplacedAlert misplaced={state.misplacedOutput.value} />
      {replaced.value && (
        <button type="button" class="plain restore" onClick={texts.restoreReplaced}>
          {text.restore}
        </button>
      )}
      <GeneratorSettings generator={state.generator} />
    </section>
  );
}

function Exports({ label, name, content }: { label: string; name: string; content: string }): JSX.Element | null {
  const text = useText(messages);
  if (!content) return null;
  const save = (): void => download(name, new Blob([content], { type: "text/plain" }));
  return (
    <div class="exports">
      <CopyButton class="small plain" label={label} caption={text.copy} content={() => content} />
      <button type="button" class="small plain" aria-label={text.download(name)} onClick={save}>
        <Icon name="download" />
        {name}
      </button>
    </div>
  );
}
