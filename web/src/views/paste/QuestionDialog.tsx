import "./paste.css";
import type { JSX } from "preact";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { Notice } from "../../lib/controls/Notice.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { openAs } from "./open.ts";
import type { Item, Reading } from "./state.ts";

/** In characters: enough to recognise the text by. */
const SHOWN = 600;

/** Asks which of its readings a text was brought for. */
export function QuestionDialog({ item }: { item: Item }): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const close = (): void => {
    page.intake.question.value = undefined;
  };
  const choose = (reading: Reading): void => {
    close();
    void openAs(page, reading, item);
  };
  const [first = "", second = ""] = item.readings.map(({ kind }) => text.is[kind]);
  return (
    <Dialog title={text.question} class="question" onClose={close}>
      <p>{text.couldBe(item.file ? text.files([item.file]) : text.that, first, second)}</p>
      <pre aria-hidden="true">{item.text.slice(0, SHOWN)}</pre>
      <div class="choices">
        {item.readings.map((reading) => (
          <button key={reading.kind} type="button" onClick={() => choose(reading)}>
            {text.useAs[reading.kind]}
          </button>
        ))}
      </div>
      <Notice notices={page.notices} />
    </Dialog>
  );
}
