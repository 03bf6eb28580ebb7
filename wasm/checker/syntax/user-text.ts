// Parses a program as the user gave it, and applies edits to that same text.
import { tidySource } from "../compile/source.ts";
import { parse } from "./parser.ts";
import type { Program, Span } from "./tree.ts";

/** Puts `text` in place of a span. */
export interface Splice extends Span {
  readonly text: string;
}

/** The compiler is given a tidied text. This blanks what the tidying removes, so that every offset stays the same. */
export function parseUserText(source: string): Program {
  const tidy = tidySource(source).split("\n");
  let index = 0;
  const text = source.replace(/([^\r\n]*)(\r\n?|\n|$)/g, (_, line: string, end: string) => {
    const [spaced, kept] = [line.replace(/[^\S\t]|[\u200b-\u200d\u2060]/g, " "), tidy[index++] ?? ""];
    return (spaced.endsWith(kept) ? kept.padStart(line.length) : spaced) + (end && "\n".padStart(end.length));
  });
  return parse(text);
}

/** The splices must not overlap. Insertions at one place keep their order. `within` gives only that part. */
export function spliced(text: string, splices: readonly Splice[], within: Span = { from: 0, to: text.length }): string {
  let [result, copied] = ["", within.from];
  for (const { from, to, text: added } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(copied, from) + added;
    copied = Math.max(copied, to);
  }
  return result + text.slice(copied, within.to);
}
