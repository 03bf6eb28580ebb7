// The way back to the user's own text, after an example, a file or a link has taken its place on the screen.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { KeyValueStore } from "../../lib/storage.ts";
import { createBookmarks } from "../bookmarks.ts";
import type { Documents } from "./documents.ts";
import { sizeOf } from "./kinds.ts";
import type { OpenDocument } from "./slot.ts";

export interface Replaced {
  /** Of the user's own document that was open before this one, until the user writes another. Else empty. */
  readonly id: ReadonlySignal<string>;
  restore(): void;
}

const isOwn = ({ origin, fields }: OpenDocument<unknown>): boolean => origin === "user" && sizeOf(fields) > 0;

export function watchReplaced(documents: Documents, kind: "cases" | "code", tabStore: KeyValueStore): Replaced {
  const current: ReadonlySignal<OpenDocument<unknown>> = documents.slots[kind].current;
  const bookmarks = createBookmarks<string>(tabStore, kind);
  const id = signal(bookmarks.get("replaced") ?? "");
  id.subscribe((value) => bookmarks.set("replaced", value));
  let shown = current.peek();
  current.subscribe((next) => {
    if (isOwn(next)) id.value = "";
    else if (next.opening !== shown.opening && isOwn(shown)) id.value = shown.id;
    shown = next;
  });
  documents.deleted.subscribe((deleted) => {
    if (deleted.has(id.peek())) id.value = "";
  });
  return {
    id,
    restore() {
      void documents.open(id.peek());
      id.value = "";
    },
  };
}
