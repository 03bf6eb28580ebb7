// Text of any length that survives a reload. localStorage is written at once, so a reload cannot outrun it, but holds
// only a few megabytes. Longer text goes to IndexedDB, and leaves an empty string in localStorage to say so.

import { createStore, del, get, set, type UseStore } from "idb-keyval";
import type { KeyValueStore } from "./storage.ts";

/** In characters. More would make reloads safe for longer texts, but two texts must fit a quota of about 2.5 million. */
const MOST_IN_LOCAL_STORAGE = 500_000;

export interface TextStore {
  /** False where storage is blocked or full. */
  save(key: string, text: string): Promise<boolean>;
  /** Empty if nothing was saved. */
  load(key: string): Promise<string>;
}

export function createTextStore(local: KeyValueStore): TextStore {
  let opened: UseStore | undefined;
  const database = (): UseStore => (opened ??= createStore("tempter.v1", "texts"));
  return {
    async save(key, text) {
      const savedLocally = text.length <= MOST_IN_LOCAL_STORAGE && local.set(key, text);
      if (!savedLocally) local.set(key, "");
      try {
        await (savedLocally ? del(key, database()) : set(key, text, database()));
        return true;
      } catch {
        return savedLocally;
      }
    },
    async load(key) {
      const short = local.get(key);
      if (short !== "") return short ?? "";
      try {
        return (await get<string>(key, database())) ?? "";
      } catch {
        return "";
      }
    },
  };
}
