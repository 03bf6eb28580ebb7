import { effect } from "@preact/signals";
import { language } from "../i18n/language.ts";
import { theme } from "../ui/theme.ts";
import { text } from "./messages.ts";

/** Keeps the document's language, title and theme up to date. */
export function applyPreferences(): void {
  effect(() => {
    document.documentElement.lang = { en: "en", zh: "zh-CN" }[language.value];
    document.documentElement.dataset.theme = theme.value;
    document.title = `${text.title} · HDU 1010`;
  });
}
