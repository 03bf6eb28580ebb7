import { effect } from "@preact/signals";
import type { Page } from "../views/page.ts";
import { messages } from "./messages.ts";

/** Keeps the document's language, title and theme up to date. */
export function syncDocument({ language, theme }: Page): void {
  effect(() => {
    document.documentElement.lang = { en: "en", zh: "zh-CN" }[language.value];
    document.documentElement.dataset.theme = theme.value;
    document.title = `${messages[language.value].title} · HDU 1010`;
  });
}
