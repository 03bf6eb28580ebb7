// A candidate is one small edit that might fix a program. It is only a guess until it has been tested.
import type { EditKind } from "../report.ts";
import { contains, type Expression, type Span, type Statement } from "../syntax/tree.ts";
import type { Splice } from "../syntax/user-text.ts";
import type { Gap } from "./gaps.ts";

export type Change =
  /** The splices lie inside `site`, which the schema can swap for its edited copy. */
  | { readonly how: "replace"; readonly site: Expression | Statement; readonly splices: readonly Splice[] }
  | { readonly how: "remove"; readonly site: Statement }
  /** `inSchema` stands in for code that the schema cannot hold, such as a declaration. */
  | { readonly how: "insert"; readonly gap: Gap; readonly code: string; readonly inSchema?: string }
  /** The splices change a global's first value. The schema runs `code` at the start of `main` to the same effect. */
  | { readonly how: "initialise"; readonly code: string; readonly splices: readonly Splice[] }
  /** The schema needs no copy of it, such as an `#include`; or it cannot hold one, such as an array's size. */
  | { readonly how: "text"; readonly splices: readonly Splice[] };

export interface Candidate {
  readonly kind: EditKind;
  /** One of `Cost`, or between two. Of the edits that work, the cheapest is offered. */
  readonly cost: number;
  /** Mostly one. A mark and its release are two. */
  readonly changes: readonly Change[];
}

/**
 * How unlikely an edit is to be the one that the student needs. Cheap edits are tried first, and the cheapest that
 * passes is offered. So a cost changes which fix is shown, and how soon. It cannot make a fix false.
 *
 * The files in edits/ also use plain numbers. They are judgements, and only their order matters:
 * - A number between two levels ranks an edit among its neighbours: 2.1 is tried just after the common slips.
 * - A small addition orders the forms of one edit. `rank` counts from the most usual form, `late` from the first place
 *   where it fits, and `far` from the best place.
 * - Edits above `FIRST_SCHEMA_COST`, in find-fix.ts, wait for a second compile.
 */
export const Cost = {
  /** The source itself looks wrong here: a mark with no release, or `=` in a condition. */
  suspected: 1,
  /** A slip that students often make. */
  common: 2,
  plausible: 3,
  unusual: 4,
  rare: 5,
  /** It may only hide the mistake, as deleting a test does. */
  lastResort: 7,
} as const;

export const replaceWith = ({ from, to }: Span, text: string): Splice => ({ from, to, text });
export const erase = (from: number, to: number): Splice => ({ from, to, text: "" });
export const insertAt = (offset: number, text: string): Splice => ({ from: offset, to: offset, text });

function overlap(a: Change, b: Change): boolean {
  if (a.how === "initialise" && b.how === "initialise") return a.splices[0]?.from === b.splices[0]?.from;
  if (!("site" in a)) return false;
  if ("site" in b) return contains(a.site, b.site);
  return b.how === "insert" && contains(a.site, b.gap.owner);
}

/** The schema holds a plain copy of each edited site, so it cannot make a second change inside one. */
export const conflict = (a: Candidate, b: Candidate): boolean =>
  a === b || a.changes.some((one) => b.changes.some((other) => overlap(one, other) || overlap(other, one)));
