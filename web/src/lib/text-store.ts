// Text that survives a reload. localStorage is written at once, so a reload cannot outrun it, but holds only a few
// megabytes. Longer text goes to IndexedDB, and leaves an empty string in its place.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { recall, remember } from "./storage.ts";

const MOST_IN_LOCAL_STORAGE = 500_000;

let database: UseStore | undefined;
const store = (): UseStore => (database ??= createStore("tempter.v1", "texts"));

/** False where storage is blocked or full. */
export async function keep(key: string, text: string): Promise<boolean> {
  const short = text.length <= MOST_IN_LOCAL_STORAGE && remember(key, text);
  if (!short) remember(key, "");
  try {
    await (short ? del(key, store()) : set(key, text, store()));
    return true;
  } catch {
    return short;
  }
}

export async function kept(key: string): Promise<string> {
  const short = recall(key);
  if (short !== "") return short ?? "";
  try {
    return (await get<string>(key, store())) ?? "";
  } catch {
    return "";
  }
}
