import { expect, test } from "vitest";
import { chosenLanguage, preferredLanguage } from "../../../web/src/lib/preferences.ts";

const tables = Object.entries(import.meta.glob("../../../web/src/**/messages.ts", { eager: true, import: "text" }));

function sentencesOf(table, language) {
  chosenLanguage.value = language;
  return Object.values(table).map((message) => (typeof message === "string" ? message : message(2, 3, 4, 5)));
}

test.each([
  [["zh-CN", "en"], "zh"],
  [["zh-Hant-TW"], "zh"],
  [["de", "ZH", "en-GB"], "zh"],
  [["en-US", "zh"], "en"],
  [["fr"], "en"],
])("a browser that asks for %j gets %s", (tags, language) => expect(preferredLanguage(tags)).toBe(language));

test.each(tables.filter(([, table]) => table))("each language of %s keeps to its own punctuation", (_, table) => {
  for (const sentence of sentencesOf(table, "en")) expect(sentence).not.toMatch(/[\p{Script=Han}，。：]/u);
  for (const sentence of sentencesOf(table, "zh"))
    expect(sentence).not.toMatch(/\p{Script=Han}[,.:;?!]|[a-z]{3} [a-z]{3}/u);
});
