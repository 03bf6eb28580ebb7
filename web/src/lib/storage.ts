// Short strings that the page remembers between visits.
import { signal } from "@preact/signals";

export interface KeyValueStore {
  get(key: string): string | undefined;
  /** False where storage is blocked or full. */
  set(key: string, value: string): boolean;
}

/** Keys carry a version, so a later release can tell what it is reading. */
const PREFIX = "tempter.v1.";

/** The browser's localStorage. Where the user has blocked it, even naming it throws. */
export function createLocalStore(): KeyValueStore {
  return {
    get(key) {
      try {
        return localStorage.getItem(PREFIX + key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key, value) {
      try {
        localStorage.setItem(PREFIX + key, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** One of a fixed list of values, remembered between visits. */
export interface StoredChoice<Choice> {
  readonly value: Choice;
  choose(choice: Choice): void;
}

/** Until the user chooses, the value is `fallback()`, which may read signals. */
export function createStoredChoice<Choice extends string>(
  store: KeyValueStore,
  key: string,
  choices: readonly Choice[],
  fallback: () => Choice,
): StoredChoice<Choice> {
  const chosen = signal(choices.find((candidate) => candidate === store.get(key)));
  return {
    get value() {
      return chosen.value ?? fallback();
    },
    choose(choice) {
      chosen.value = choice;
      store.set(key, choice);
    },
  };
}
