// What the page remembers. Keys carry a version, so a later release can tell what it is reading.
import { type Signal, signal } from "@preact/signals";

const PREFIX = "tempter.v1.";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where storage is blocked or full. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** One of `choices`, kept between visits; undefined until the user has chosen. */
export function storedChoice<Choice extends string>(
  key: string,
  choices: readonly Choice[],
): Signal<Choice | undefined> {
  const choice = signal(choices.find((candidate) => candidate === recall(key)));
  choice.subscribe((value) => value && remember(key, value));
  return choice;
}
