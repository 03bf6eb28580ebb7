// The page and the terminal take every sentence about a check from this folder.

export type Locale = "en" | "zh";

/** English gives the table its type, so a Chinese sentence that is missing, extra or takes other values is an error. */
export function catalogue<Table>(table: { en: Table; zh: NoInfer<Table> }): Readonly<Record<Locale, Readonly<Table>>> {
  return table;
}

/** Both languages group digits in threes. */
export const number = (value: number): string => value.toLocaleString("en");

/** An English count: `1 move`, `1,024 moves`. */
export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** `3`, `3 and 8`, `3, 8 and 12`. */
export const listOf = (numbers: readonly number[], locale: Locale): string =>
  locale === "zh" ? numbers.join("、") : new Intl.ListFormat("en-GB").format(numbers.map(String));

/** Chinese puts no space between sentences. */
export const paragraph = (sentences: readonly (string | false | undefined)[], locale: Locale): string =>
  sentences.filter(Boolean).join(locale === "zh" ? "" : " ");
