// IndexedDB, for what localStorage cannot hold. Where it is blocked or full, a read finds nothing and a write says so.

import { createStore, get, keys, promisifyRequest, type UseStore } from "idb-keyval";

export interface Database {
  get<Value>(key: string): Promise<Value | undefined>;
  keys(start: string): Promise<string[]>;
  /** Makes all of the changes or none, in the order of the calls. An undefined value removes its key. */
  write(changes: Readonly<Record<string, unknown>>): Promise<boolean>;
}

export function createDatabase(name = "tempter.v1"): Database {
  let opened: UseStore | undefined;
  const attempt = async <Result>(use: (store: UseStore) => Promise<Result>): Promise<Result | undefined> => {
    try {
      opened ??= createStore(name, "texts");
      return await use(opened);
    } catch {
      return undefined;
    }
  };
  const write = async (store: IDBObjectStore, changes: Readonly<Record<string, unknown>>): Promise<boolean> => {
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    // Left to commit by itself, a transaction waits for the page, and is dropped if the page closes first.
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return true;
  };
  return {
    get: (key) => attempt((store) => get(key, store)),
    keys: async (start) => ((await attempt(keys<string>)) ?? []).filter((key) => key.startsWith(start)),
    write: async (changes) => (await attempt((use) => use("readwrite", (store) => write(store, changes)))) ?? false,
  };
}
