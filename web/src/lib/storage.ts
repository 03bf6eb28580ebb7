// Short strings that the page remembers between visits.
import { signal } from "@preact/signals";
import { freshSeed } from "./numbers.ts";

export interface KeyValueStore {
  get(key: string): string | undefined;
  /** False where storage is blocked or full. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(start: string): string[];
}

/** Keys carry a version, so a later release can tell what it is reading. */
const PREFIX = "tempter.v1.";

/** localStorage or sessionStorage. It is given as a function because, where it is blocked, even naming it throws. */
export function createWebStore(storage: () => Storage): KeyValueStore {
  const attempt = <Result>(use: (opened: Storage) => Result): Result | undefined => {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) => attempt((opened) => opened.getItem(PREFIX + key)) ?? undefined,
    set: (key, value) =>
      attempt((opened) => {
        opened.setItem(PREFIX + key, value);
        return true;
      }) ?? false,
    remove: (key) => attempt((opened) => opened.removeItem(PREFIX + key)),
    keys: (start) =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** Undefined if the value is missing, or is not JSON. */
export function readJson<Value>(store: KeyValueStore, key: string): Value | undefined {
  try {
    return JSON.parse(store.get(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** A name that no other tab will choose. */
export const freshId = (): string => freshSeed().toString(36) + freshSeed().toString(36);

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
