/** A file's name, a program's text and a compiler's message can hold control characters, which would drive the terminal. */
export const safe = (text: string): string => text.replace(/(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "?");

/** Prints each argument as a line. */
export const say = (...lines: string[]): void => console.log(lines.map(safe).join("\n"));

/** JSON escapes only the ASCII control characters by itself. */
export const safeJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
