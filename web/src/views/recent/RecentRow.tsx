import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { type Language, useLanguage } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import type { Saved } from "../../model/documents/archive.ts";
import { type Fields, KINDS, type KindName } from "../../model/documents/kinds.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { Thumbnail } from "./Thumbnail.tsx";

function thumbnailOf<Name extends KindName>(kind: Name, fields: Fields): Puzzle | string {
  const content = KINDS[kind].decode(fields);
  return content ? KINDS[kind].thumbnail(content) : "";
}

function extentOf(shown: Puzzle | string, { wholeSize }: Saved, language: Language): string {
  if (typeof shown !== "string") return `${shown.board.rows} × ${shown.board.cols}, T = ${number(shown.time)}`;
  const text = messages[language];
  return wholeSize ? text.characters(wholeSize) : text.lines(shown.trimEnd().split("\n").length);
}

/** A deleted row keeps its place, and its button the focus, to offer Undo. */
export function RecentRow({ saved, onOpen }: { saved: Saved; onOpen: () => void }): JSX.Element {
  const language = useLanguage();
  const text = messages[language];
  const { documents } = usePage();
  const [deletion, setDeletion] = useState<ReturnType<typeof documents.delete>>();
  const shown = useMemo(() => thumbnailOf(saved.kind, saved.fields), [saved]);
  const title = `${KINDS[saved.kind].name[language]} · ${extentOf(shown, saved, language)}`;
  const when = new Date(saved.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const isOpen = documents.slots[saved.kind].current.value.id === saved.id;
  const toggle = (): void => {
    void deletion?.then((undo) => undo());
    setDeletion(deletion ? undefined : documents.delete(saved.id));
  };
  return (
    <li>
      <button type="button" class="plain document" aria-current={isOpen} disabled={Boolean(deletion)} onClick={onOpen}>
        <Thumbnail of={shown} />
        <span>
          {title} <span class="quiet">{deletion ? text.deleted : isOpen ? `${when} · ${text.isOpen}` : when}</span>
        </span>
      </button>
      <button
        type="button"
        class={deletion ? "small" : "icon-button"}
        title={deletion ? undefined : text.delete(title)}
        aria-label={deletion ? text.undoDelete(title) : text.delete(title)}
        onClick={toggle}
      >
        {deletion ? text.undo : <Icon name="bin" />}
      </button>
    </li>
  );
}
