// A file's name, a program's text and a compiler's message can hold control characters, which would drive the terminal.
import { withoutControls } from "../command.ts";

/** Prints each argument as a line. Tabs stay, since they indent code. */
export function say(...lines: string[]): void {
  console.log(lines.map((line) => line.split("\t").map(withoutControls).join("\t")).join("\n"));
}

/** JSON escapes only the ASCII control characters by itself. */
export const safeJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
