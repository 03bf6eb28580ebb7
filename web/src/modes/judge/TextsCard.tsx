import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { download } from "../../lib/download.ts";
import { useText } from "../../lib/language.ts";
import { examples } from "../../model/examples.ts";
import { judgeInputOf } from "../../model/puzzle.ts";
import { usePage } from "../../views/page.ts";
import { openFile } from "../../views/paste/intake.ts";
import { messages as pasteMessages } from "../../views/paste/messages.ts";
import { GenerateButton, GeneratorSettings } from "./Generator.tsx";
import { messages } from "./messages.ts";
import type { JudgeState } from "./state.ts";
import { TextBox } from "./TextBox.tsx";

const SAMPLE = judgeInputOf(examples.sampleOne, examples.sampleTwo);

/** The input and the two outputs, with the ways in and out of them. */
export function TextsCard({ state }: { state: JudgeState }): JSX.Element {
  const text = useText(messages);
  const { sourceCode } = useText(pasteMessages);
  const texts = usePage().judgeTexts;
  const { input, userOutput, replaced } = texts;
  const { output, gaveSource } = state.judge;
  return (
    <section class="card stack">
      <p>{text.intro}</p>
      <div class="row">
        <GenerateButton generator={state.generator} />
        <OpenFile />
        <button
          type="button"
          onClick={() => texts.replaceInput(input.value || userOutput.value ? "" : SAMPLE, "given")}
        >
          {input.value || userOutput.value ? text.clear : text.useSample}
        </button>
        {replaced.value && (
          <button type="button" class="plain restore" onClick={texts.restoreReplaced}>
            {text.restore}
          </button>
        )}
      </div>
      <GeneratorSettings generator={state.generator} />
      <div class="judge-texts">
        <TextBox
          id="judge-input"
          label={text.input}
          value={input.value}
          placeholder={SAMPLE}
          finder={state.inputLine}
          onEdit={texts.editInput}
        />
        <TextBox id="judge-output" label={text.output} value={output.value} beside="your-output" />
        <TextBox
          id="your-output"
          label={text.userOutput}
          value={userOutput.value}
          placeholder={text.pasteHere}
          beside="judge-output"
          finder={state.outputLine}
          onEdit={texts.editUserOutput}
        />
      </div>
      {gaveSource.value && (
        <p role="alert" class="field-error">
          {sourceCode}
        </p>
      )}
      {output.value && (
        <div class="row spread exports">
          <div class="row">
            <CopyButton class="small" label={text.copyInput} content={() => input.value} />
            <DownloadButton name="in.txt" content={input.value} />
          </div>
          <div class="row">
            <CopyButton class="small" label={text.copyOutput} content={() => output.value} />
            <DownloadButton name="ans.txt" content={output.value} />
          </div>
        </div>
      )}
    </section>
  );
}

function DownloadButton({ name, content }: { name: string; content: string }): JSX.Element {
  const text = useText(messages);
  return (
    <button type="button" class="small" onClick={() => download(name, new Blob([content], { type: "text/plain" }))}>
      {text.download(name)}
    </button>
  );
}

function OpenFile(): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    currentTarget.value = ""; // Or choosing the same file again would be no change.
    if (file) void openFile(page, file, "input");
  };
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {text.openFile}
      </button>
      <input ref={chooser} type="file" hidden onChange={open} />
    </>
  );
}
