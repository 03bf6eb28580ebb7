// The message table. Each feature keeps its part in a `messages.ts` of its own, which loads with that feature.
import { language } from "./preferences.ts";

type Message = string | ((...values: never[]) => string);

/**
 * The messages in the page's language: a view that reads one is redrawn when the language changes. English gives the
 * table its type, so a Chinese message that is missing, extra or takes other values fails the type check.
 */
export function messages<Table extends Record<string, Message>>(table: {
  en: Table;
  zh: NoInfer<Table>;
}): Readonly<Table> {
  const current = {} as Table;
  for (const key of Object.keys(table.en)) {
    Object.defineProperty(current, key, { enumerable: true, get: () => table[language.value][key] });
  }
  return current;
}

const grouped = new Intl.NumberFormat("en");

/** Both languages group digits in threes. */
export const number = (value: number | bigint): string => grouped.format(value);

/** An English count: `1 move`, `1,024 moves`. */
export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const moves = (count: number): string => plural(count, "move");
