// Makes arrays larger. A size cannot be chosen at run time, so this edit is compiled by itself.

import { type Expression, numberOf, type Span } from "../../syntax/tree.ts";
import { type Candidate, Cost, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";

/** Six cells, a margin on both sides, and the end of a string all fit. */
const ROOMY = 10;

/** A size that holds six cells and their margins is left as it is. */
const ENOUGH = 8;

/** Where a size is written: in the brackets, in a macro or in a constant. */
function definitionOf({ program }: Subject, size: Expression): (Span & { value: number | undefined }) | undefined {
  const macro = size.kind === "name" ? program.macros.get(size.name) : undefined;
  if (macro) return { ...macro, value: Number(macro.text) };
  const written = size.kind === "name" ? size.variable?.value : size;
  return written && { ...written, value: numberOf(written) };
}

export function largerArrays(subject: Subject): Candidate[] {
  const arrays = subject.variables.filter((each) => each.sizes.length === 2 && !subject.roles.tables.includes(each));
  const small = arrays
    .flatMap(({ sizes }) => sizes.flatMap((size) => definitionOf(subject, size) ?? []))
    .filter(({ value = ROOMY }) => value < ENOUGH);
  const splices = [...new Map(small.map((span) => [span.from, replaceWith(span, String(ROOMY))])).values()];
  return splices.length > 0 ? [{ kind: "array_size", cost: Cost.common, changes: [{ how: "text", splices }] }] : [];
}
