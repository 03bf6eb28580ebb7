import { type ReadonlySignal, signal } from "@preact/signals";
import type { Language, Translated } from "./language.ts";

/** The one warning that floats over the page, until it is closed or replaced. */
export interface Notices {
  readonly current: ReadonlySignal<((language: Language) => string) | undefined>;
  /** The sentence is picked when it is drawn, so that it follows a change of language. */
  show<Table>(table: Translated<Table>, pick: (text: Readonly<Table>, language: Language) => string): void;
  clear(): void;
}

export function createNotices(): Notices {
  const current = signal<Notices["current"]["value"]>(undefined);
  return {
    current,
    show(table, pick) {
      current.value = (language) => pick(table[language], language);
    },
    clear() {
      current.value = undefined;
    },
  };
}
