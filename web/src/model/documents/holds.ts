// Which documents are open in which tabs. A tab that is killed leaves its holds behind, which costs one needless copy.

import { freshId, type KeyValueStore } from "../../lib/storage.ts";

export interface Holds {
  /** False if other tabs cannot be told. */
  take(id: string): boolean;
  release(id: string): void;
  byAnyTab(id: string): boolean;
  byAnotherTab(id: string): boolean;
  /** For a document that is gone. */
  clear(id: string): void;
}

export function createHolds(local: KeyValueStore): Holds {
  // Never stored with the tab, since a duplicated tab would inherit it.
  const tab = freshId();
  const keyOf = (id: string): string => `held.${id}.${tab}`;
  const keysOf = (id: string): string[] => local.keys(`held.${id}.`);
  return {
    take: (id) => local.set(keyOf(id), ""),
    release: (id) => local.remove(keyOf(id)),
    byAnyTab: (id) => keysOf(id).length > 0,
    byAnotherTab: (id) => keysOf(id).some((key) => key !== keyOf(id)),
    clear(id) {
      for (const key of keysOf(id)) local.remove(key);
    },
  };
}
