export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

const grouped = new Intl.NumberFormat("en");

/** Both languages group digits in threes. */
export const number = (value: number | bigint): string => grouped.format(value);

/** A number in a few characters: `1.2K`, `1.2万`. */
export const compact = {
  en: new Intl.NumberFormat("en", { notation: "compact" }).format,
  zh: new Intl.NumberFormat("zh-CN", { notation: "compact" }).format,
};

/** An English count: `1 move`, `1,024 moves`. */
export const plural = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const moves = (count: number): string => plural(count, "move");

/** A seed of 32 bits that differs at each call, for the solver's random generator. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Reads digits, with or without separators between groups of three. Chinese input methods type full-width ones. */
export function readWholeNumber(typed: string): number | undefined {
  const plain = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : undefined;
}
