import { effect } from "@preact/signals";
import { language } from "../lib/preferences.ts";
import { theme } from "../lib/theme.ts";
import { text } from "./messages.ts";

/** Keeps the document's language, title and theme up to date. */
export function applyPreferences(): void {
  effect(() => {
    document.documentElement.lang = { en: "en", zh: "zh-CN" }[language.value];
    document.documentElement.dataset.theme = theme.value;
    document.title = `${text.title} · HDU 1010`;
  });
}
