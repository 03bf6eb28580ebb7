// How to run a program on a downloaded in.txt, in the language of the program that is in "Your code".
import type { JSX } from "preact";
import { type OtherLanguage, otherLanguageOf, RUN_COMMANDS } from "../../../../wasm/checker/index.ts";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

export function RunCommand({ language }: { language: OtherLanguage }): JSX.Element {
  const { command, file } = RUN_COMMANDS[language];
  return (
    <>
      {useText(messages).runInFolder} <code>{`${command} ${file} < in.txt > out.txt`}</code>
    </>
  );
}

export function HowToRun(): JSX.Element {
  const text = useText(messages);
  const language = otherLanguageOf(usePage().documents.slots.code.content.value.source);
  if (language) {
    return (
      <p class="quiet">
        {text.downloadInput} <RunCommand language={language} />
      </p>
    );
  }
  return (
    <p class="quiet">
      {text.howToRun} <code>freopen("in.txt", "r", stdin);</code> {text.beforeSubmitting}
    </p>
  );
}
