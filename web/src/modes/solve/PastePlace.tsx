import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { OpenFileButton } from "../../views/paste/OpenFileButton.tsx";
import { takeIn } from "../../views/paste/take-in.ts";
import { messages } from "./messages.ts";

/** What has been typed, in the tab's storage. */
const DRAFT = "paste.draft";

/** The way in for a visitor who brings a program, judge input or a maze. It is a real field, so a phone offers Paste. */
export function PastePlace(): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const id = useId();
  const [draft, setDraft] = useState(page.tabStore.get(DRAFT) ?? "");

  const type = (typed: string): void => {
    setDraft(typed);
    if (typed) page.tabStore.set(DRAFT, typed);
    else page.tabStore.remove(DRAFT);
  };
  /** A paste into the empty box needs no second step. One into typed text is a part of that text. */
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted || draft.trim()) return;
    event.preventDefault();
    void takeIn(page, { text: pasted });
  };
  /** The text stays in the box unless it has become a document, so that a mistake in it can be corrected. */
  const openDraft = async (): Promise<void> => {
    const steps = page.documents.steps.peek();
    await takeIn(page, { text: draft });
    if (page.documents.steps.peek() !== steps) type("");
  };

  return (
    <section class="paste-place" aria-labelledby={`${id}-title`} data-typed={draft !== ""}>
      <h2 id={`${id}-title`}>{text.pasteTitle}</h2>
      <p id={`${id}-about`}>{text.aboutPaste}</p>
      <div class="paste-box">
        <textarea
          aria-label={text.pasteHere}
          aria-describedby={`${id}-about`}
          placeholder={text.pasteWhat}
          value={draft}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => type(event.currentTarget.value)}
          onPaste={onPaste}
        />
        {draft.trim() ? (
          <button type="button" class="primary small" onClick={() => void openDraft()}>
            {text.openText}
            <Icon name="forward" />
          </button>
        ) : (
          <OpenFileButton class="small choose-file">
            <Icon name="folder" />
            <span>{text.chooseFile}</span>
          </OpenFileButton>
        )}
      </div>
    </section>
  );
}
