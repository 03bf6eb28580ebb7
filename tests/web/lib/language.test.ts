import { expect, test } from "vitest";
import { preferredLanguage } from "../../../web/src/lib/language.ts";
import { RULES } from "../../../web/src/modes/watch/rules.ts";

const modules = import.meta.glob("../../../web/src/**/messages.ts", { eager: true, import: "messages" });
const tables = [...Object.entries(modules), ...Object.entries(RULES).map(([rule, { en, zh }]) => [rule, { en, zh }])];

const sentencesOf = (table, language) =>
  Object.values(table[language]).map((message) => (typeof message === "string" ? message : message(2, 3, 4, 5)));

test.each([
  [["zh-CN", "en"], "zh"],
  [["zh-Hant-TW"], "zh"],
  [["de", "ZH", "en-GB"], "zh"],
  [["en-US", "zh"], "en"],
  [["fr"], "en"],
])("a browser that asks for %j gets %s", (tags, language) => expect(preferredLanguage(tags)).toBe(language));

test.each(tables)("each language of %s keeps to its own punctuation", (_, table) => {
  for (const sentence of sentencesOf(table, "en")) expect(sentence).not.toMatch(/[\p{Script=Han}，。：]/u);
  for (const sentence of sentencesOf(table, "zh"))
    expect(sentence.replace(/“tempter \w+”/g, "")).not.toMatch(/\p{Script=Han}[,.:;?!]|[a-z]{3} [a-z]{3}/u);
});
