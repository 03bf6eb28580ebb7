// A text box stalls the page on a long text, so it holds one part at a time. An edit changes only that part.

import { withLineFeeds } from "../../model/documents/text-changes.ts";
import { skipLines } from "./lines.ts";

/** Past either of these, a text is long: the browser lays out every line of a box, however the text got there. */
const MOST = { lines: 3000, characters: 300_000 };
/** Larger parts need less paging, and make each keystroke slower. */
const PART = { lines: 1000, characters: 60_000 };
/** In characters. Selecting all of a part selects the whole text, so no part may be so short that one does it by chance. */
const SHORTEST_LAST_PART = 400;

/** The characters of `whole` from `start` up to `end`. */
export interface Part {
  readonly whole: string;
  readonly start: number;
  readonly end: number;
}

export const isLong = (text: string): boolean =>
  text.length > MOST.characters || skipLines(text, MOST.lines) < text.length;

export const isWhole = ({ whole, start, end }: Part): boolean => start === 0 && end === whole.length;

/** The part that begins at `start`, or all of a text that is not long. */
export function partAt(whole: string, start: number): Part {
  if (!isLong(whole)) return { whole, start: 0, end: whole.length };
  const end = Math.min(skipLines(whole, PART.lines, start), start + PART.characters);
  return { whole, start, end: whole.length - end < SHORTEST_LAST_PART ? whole.length : end };
}

/** The number of the line that a part begins on. */
export function firstLineOf({ whole, start }: Part): number {
  const ends = /\r\n?|\n/g;
  let line = 1;
  while (ends.test(whole) && ends.lastIndex <= start) line++;
  return line;
}

/** A part that has this line, after at most `context` others. */
export function partWithLine(whole: string, line: number, context: number): Part {
  const part = partAt(whole, skipLines(whole, line - 1 - context));
  const start = skipLines(whole, line - 1);
  return start < part.end ? part : partAt(whole, start);
}

export function partBefore(part: Part): Part {
  const byLines = skipLines(part.whole, firstLineOf(part) - 1 - PART.lines);
  return partAt(part.whole, Math.max(byLines, part.start - PART.characters));
}

/** As a text box holds it: with only LF. */
export const textOf = ({ whole, start, end }: Part): string => withLineFeeds(whole.slice(start, end));

/** Puts `text` in the place of the part. What surrounds it is kept, and so is its kind of line end. */
export function edited(part: Part, text: string): Part {
  const { whole, start, end } = part;
  const middle = whole.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  const next = whole.slice(0, start) + middle + whole.slice(end);
  return isLong(middle) || middle === ""
    ? partAt(next, start < next.length ? start : 0)
    : { whole: next, start, end: start + middle.length };
}
