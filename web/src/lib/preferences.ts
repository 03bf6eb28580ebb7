import { computed } from "@preact/signals";
import { storedChoice } from "./storage.ts";

const LANGUAGES = ["en", "zh"] as const;
type Language = (typeof LANGUAGES)[number];

/** The first of the browser's languages that the page speaks, else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((code) => tag.toLowerCase().split("-")[0] === code));
  return spoken[0] ?? "en";
}

export const chosenLanguage = storedChoice("language", LANGUAGES);
export const language = computed(() => chosenLanguage.value ?? preferredLanguage(navigator.languages));
