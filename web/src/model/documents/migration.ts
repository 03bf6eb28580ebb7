// The first release kept one judge input and one output: in localStorage, or in IndexedDB behind an empty string there.

import type { Database } from "../../lib/database.ts";
import { freshId, type KeyValueStore } from "../../lib/storage.ts";
import type { Archive } from "./archive.ts";
import { KINDS, sizeOf } from "./kinds.ts";

const KEYS = ["judge.input", "judge.yours"];
const ID = "first-release";

/** Makes them a document. They are removed only once it is safely stored. */
export async function migrateFirstRelease(local: KeyValueStore, database: Database, archive: Archive): Promise<void> {
  // Where localStorage is blocked, and so has no keys at all, the texts are in IndexedDB with nothing to say so.
  if (KEYS.every((key) => local.get(key) === undefined) && local.keys("").length > 0) return;
  const texts = await Promise.all(KEYS.map(async (key) => local.get(key) || (await database.get<string>(key))));
  const [input = "", userOutput = ""] = texts;
  const fields = KINDS.cases.encode({ input, userOutput });
  // The same at each try, so that a reload finds it even while storage is full.
  const id = (await archive.load(ID)) ? freshId() : ID;
  const saved = { id, kind: "cases", own: true, savedAt: Date.now(), view: {}, fields } as const;
  if (sizeOf(fields) > 0 && !(await archive.save(saved))) return;
  const read = KEYS.filter((_, index) => texts[index] !== undefined);
  const reachable = await database.write(Object.fromEntries(read.map((key) => [key, undefined])));
  // While IndexedDB cannot be reached, an empty string may yet stand for a long text.
  for (const key of reachable ? KEYS : read) local.remove(key);
}
