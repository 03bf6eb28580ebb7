// A link's `cases` option: the cases of a judge input. docs/links.md describes it.

import type { Puzzle } from "../puzzle.ts";
import { DIGITS } from "./base62.ts";
import { decodePuzzle, encodePuzzle, type Link } from "./format.ts";
import type { LinkOptions } from "./options.ts";

const FIELDS = 5;
/** An option has no separators, so each field follows its length: a `z` for each 61, then a digit for the rest. */
const LONG = 61;

const withLength = (field: string): string =>
  "z".repeat(Math.floor(field.length / LONG)) + DIGITS.charAt(field.length % LONG) + field;

/** Opens the judge mode on these cases, with one of them on the board. Requires that one to exist. */
export function linkWithCases(cases: readonly Puzzle[], onBoard: number): Link {
  const puzzle = cases[onBoard];
  if (!puzzle) throw new RangeError(`There is no case ${onBoard}.`);
  return { puzzle, options: { mode: "judge", cases: cases.flatMap(encodePuzzle).map(withLength).join("") } };
}

/** Nothing if the link has no cases, or any is malformed. */
export function casesOf({ cases: text = "" }: LinkOptions): Puzzle[] | undefined {
  const cases: Puzzle[] = [];
  let fields: string[] = [];
  for (let at = 0; at < text.length; ) {
    let length = 0;
    for (; text[at] === "z"; at++) length += LONG;
    length += DIGITS.indexOf(text.charAt(at++));
    fields.push(text.slice(at, at + length));
    at += length;
    if (at > text.length) return undefined;
    if (fields.length < FIELDS) continue;
    const puzzle = decodePuzzle(fields);
    if (!puzzle) return undefined;
    cases.push(puzzle);
    fields = [];
  }
  return cases.length > 0 && fields.length === 0 ? cases : undefined;
}
