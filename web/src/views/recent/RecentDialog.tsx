import "./recent.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { useText } from "../../lib/language.ts";
import type { Saved } from "../../model/documents/archive.ts";
import { MOST_GIVEN } from "../../model/documents/documents.ts";
import { sameFields } from "../../model/documents/kinds.ts";
import { usePage } from "../page.ts";
import { buttonMessages } from "./button-messages.ts";
import { messages } from "./messages.ts";
import { RecentRow } from "./RecentRow.tsx";

/** Rows drawn at a time. More saves a click, and opens the list more slowly. */
const PAGE = 30;

/** An example that was opened twice is listed once. */
const withoutRepeats = (all: readonly Saved[]): Saved[] =>
  all.filter((saved) => saved === all.find(({ fields }) => sameFields(fields, saved.fields)));

export function RecentDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const text = useText(messages);
  const { recent, cannotSave } = useText(buttonMessages);
  const { documents } = usePage();
  const [listed, setListed] = useState<readonly Saved[]>();
  const [gone, setGone] = useState(false);
  useLayoutEffect(() => void documents.list().then(setListed), []);
  if (!listed) return null;

  const open = async ({ id }: Saved): Promise<void> => {
    // Closed by its own method, the dialog gives the focus back.
    if (await documents.open(id)) return document.querySelector<HTMLDialogElement>("dialog.recent")?.close();
    setGone(true);
    setListed(await documents.list());
  };
  const own = listed.filter((saved) => saved.own);
  return (
    <Dialog title={recent} class="recent" onClose={onClose}>
      {(documents.failing.value || gone) && (
        <p role="alert" class="field-error">
          {gone ? text.gone : cannotSave}
        </p>
      )}
      {own.length === 0 && <p>{text.empty}</p>}
      <Section title={text.own} listed={own} onOpen={open} />
      <Section title={text.given} listed={withoutRepeats(listed.filter((saved) => !saved.own))} onOpen={open} />
      <p class="quiet">{text.limits(MOST_GIVEN)}</p>
    </Dialog>
  );
}

interface SectionProps {
  title: string;
  listed: readonly Saved[];
  onOpen: (saved: Saved) => Promise<void>;
}

function Section({ title, listed, onOpen }: SectionProps): JSX.Element | null {
  const text = useText(messages);
  const [shown, setShown] = useState(PAGE);
  if (listed.length === 0) return null;
  return (
    <div>
      <h3 class="quiet">{title}</h3>
      <ul aria-label={title}>
        {listed.slice(0, shown).map((saved) => (
          <RecentRow key={saved.id} saved={saved} onOpen={() => void onOpen(saved)} />
        ))}
      </ul>
      {listed.length > shown && (
        <button type="button" class="small" onClick={() => setShown(shown + PAGE)}>
          {text.more(listed.length - shown)}
        </button>
      )}
    </div>
  );
}
