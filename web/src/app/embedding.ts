// A page in another site's frame. It must not open the visitor's saved work, add to it, or add steps to the host's Back.

import { decodeLink } from "../../../wasm/shared/link/format.ts";
import type { Database } from "../lib/database.ts";
import type { KeyValueStore } from "../lib/storage.ts";
import type { Environment } from "./page.ts";

export function isEmbedLink(fragment: string): boolean {
  const link = decodeLink(fragment);
  return typeof link === "object" && link.options.embedded === true;
}

/** Storage that takes everything and keeps nothing. */
export function forgetfulEnvironment(
  fragment: string,
): Pick<Environment, "store" | "tabStore" | "database" | "addressBar"> {
  const store: KeyValueStore = { get: () => undefined, set: () => true, remove: () => undefined, keys: () => [] };
  const database: Database = { get: async () => undefined, keys: async () => [], write: async () => true };
  const addressBar = { read: () => ({ fragment, state: null }), write: () => undefined, onMove: () => undefined };
  return { store, tabStore: store, database, addressBar };
}
