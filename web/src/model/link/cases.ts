// A link's `c` option: the cases of a judge input. docs/links.md describes it.
import { DIGITS } from "../../lib/base62.ts";
import type { Puzzle } from "../puzzle.ts";
import { decodePuzzle, encodePuzzle, type Link, type LinkOptions } from "./format.ts";

const FIELDS = 5;
/** An option has no separators, so each field follows its length: a `z` for each 61, then a digit for the rest. */
const LONG = 61;

const withLength = (field: string): string =>
  "z".repeat(Math.floor(field.length / LONG)) + DIGITS.charAt(field.length % LONG) + field;

/** Opens the judge mode on these cases, with one of them on the board. Requires that one to exist. */
export function linkWithCases(cases: readonly Puzzle[], onBoard: number): Link {
  const puzzle = cases[onBoard];
  if (!puzzle) throw new RangeError(`There is no case ${onBoard}.`);
  return { puzzle, options: { m: "j", c: cases.flatMap(encodePuzzle).map(withLength).join("") } };
}

/** Nothing if the link has no cases, or any is malformed. */
export function casesOf({ c = "" }: LinkOptions): Puzzle[] | undefined {
  const cases: Puzzle[] = [];
  let fields: string[] = [];
  for (let at = 0; at < c.length; ) {
    let length = 0;
    for (; c[at] === "z"; at++) length += LONG;
    length += DIGITS.indexOf(c.charAt(at++));
    fields.push(c.slice(at, at + length));
    at += length;
    if (at > c.length) return undefined;
    if (fields.length < FIELDS) continue;
    const puzzle = decodePuzzle(fields);
    if (!puzzle) return undefined;
    cases.push(puzzle);
    fields = [];
  }
  return cases.length > 0 && fields.length === 0 ? cases : undefined;
}
