// The page's languages. Each feature keeps its words in a `messages.ts` of its own, which loads with that feature.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Translated<Table> = Readonly<Record<Language, Readonly<Table>>>;

type Message = string | ((...values: never[]) => string) | { readonly [name: string]: Message };

/** English gives the table its type, so a Chinese message that is missing, extra or takes other values is an error. */
export function translated<Table extends Record<string, Message>>(table: {
  en: Table;
  zh: NoInfer<Table>;
}): Translated<Table> {
  return table;
}

/** The first of the browser's languages that the page speaks, else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((code) => tag.toLowerCase().split("-")[0] === code));
  return spoken[0] ?? "en";
}

export const LanguageContext = createContext<Language>("en");

export const useLanguage = (): Language => useContext(LanguageContext);

/** The messages in the page's language. The component is redrawn when that changes. */
export const useText = <Table>(table: Translated<Table>): Readonly<Table> => table[useLanguage()];
