import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { download } from "../../lib/download.ts";
import { examples } from "../../model/examples.ts";
import {
  editInput,
  editYours,
  input,
  replaced,
  replaceInput,
  restoreReplaced,
  unsaved,
  yours,
} from "../../model/judge-texts.ts";
import { judgeInputOf } from "../../model/puzzle.ts";
import { takeFile } from "../../views/paste/intake.ts";
import { GenerateButton, Generated } from "./Generator.tsx";
import { gaveSource, output } from "./judging.ts";
import { text } from "./messages.ts";
import { TextBox } from "./TextBox.tsx";

const SAMPLE = judgeInputOf(examples.sampleOne, examples.sampleTwo);

/** The input and the two outputs, with the ways in and out of them. */
export function TextsCard(): JSX.Element {
  return (
    <section class="card stack">
      <p>{text.intro}</p>
      <div class="row">
        <GenerateButton />
        <OpenFile />
        <button type="button" onClick={() => replaceInput(input.value || yours.value ? "" : SAMPLE)}>
          {input.value || yours.value ? text.clear : text.useSample}
        </button>
        {replaced.value && (
          <button type="button" class="plain restore" onClick={restoreReplaced}>
            {text.restore}
          </button>
        )}
      </div>
      <Generated />
      <div class="judge-texts">
        <TextBox id="judge-input" label={text.input} value={input.value} placeholder={SAMPLE} onEdit={editInput} />
        <TextBox id="judge-output" label={text.output} value={output.value} beside="your-output" />
        <TextBox
          id="your-output"
          label={text.yours}
          value={yours.value}
          placeholder={text.pasteHere}
          beside="judge-output"
          onEdit={editYours}
        />
      </div>
      {gaveSource.value && (
        <p role="alert" class="field-error">
          {text.sourceCode}
        </p>
      )}
      {unsaved.value && <p class="quiet">{text.unsaved}</p>}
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
  return (
    <button type="button" class="small" onClick={() => download(name, new Blob([content], { type: "text/plain" }))}>
      {text.download(name)}
    </button>
  );
}

function OpenFile(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    currentTarget.value = ""; // Or choosing the same file again would be no change.
    if (file) void takeFile(file, false);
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
