// Edits of `return`, `break` and `continue`.

import { contains, ofKind, type Variable, variablesIn } from "../../syntax/tree.ts";
import { isScalar } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, replaceWith } from "../candidate.ts";
import { type Gap, isJump } from "../gaps.ts";
import type { Subject } from "../subject.ts";

/** The jumps that make sense at a gap. */
function jumpsAt(subject: Subject, { loop, function: within }: Gap): string[] {
  const success = within.name === "main" ? undefined : subject.successOf(within);
  return [...(loop ? ["continue;", "break;"] : []), subject.failureOf(within), ...(success ? [success] : [])];
}

function* otherJumps(subject: Subject): Generator<Candidate> {
  for (const gap of subject.gaps) {
    const { next } = gap;
    if (!next || !isJump(next)) continue;
    for (const jump of jumpsAt(subject, gap).filter((each) => !each.startsWith(next.kind))) {
      yield* subject.edit("jump", 2.1, next, replaceWith(next, jump));
    }
  }
}

/** A `case` that runs on into the next one. */
function* missingBreaks(subject: Subject): Generator<Candidate> {
  for (const gap of subject.gaps) {
    const endsCase =
      gap.owner.parent?.kind === "switch" && gap.next?.kind === "label" && gap.previous?.kind !== "label";
    if (endsCase) yield* subject.insert("missing_jump", Cost.suspected, [gap, "break;"]);
  }
}

/** `gap` is the end of a function. */
function* missingReturn(subject: Subject, gap: Gap): Generator<Candidate> {
  if (!subject.successOf(gap.function) || gap.function.name === "main") return;
  const mayBeResult = (variable: Variable): boolean =>
    isScalar(variable.type) && (variable.place === "local" || subject.roles.flags.includes(variable));
  for (const jump of jumpsAt(subject, gap)) yield* subject.insert("missing_return", Cost.suspected, [gap, jump]);
  for (const { name } of variablesIn(gap.scope).filter(mayBeResult))
    yield* subject.insert("missing_return", 1.2, [gap, `return ${name};`]);
}

/** At the end of a function, or of a branch of an `if`. */
function* missingJumps(subject: Subject): Generator<Candidate> {
  for (const gap of subject.gaps.filter(({ next }) => !next)) {
    const { owner, bare } = gap;
    if (owner === gap.function.body) yield* missingReturn(subject, gap);
    const endsBranch = (bare ? owner : owner.parent)?.kind === "if";
    if (!endsBranch) continue;
    for (const jump of jumpsAt(subject, gap))
      yield* subject.insert("missing_jump", bare ? 2.4 : Cost.common, [gap, jump]);
  }
}

/** `dfs(...);` or `return dfs(...);`, where `if (dfs(...)) return true;` was meant. */
function* droppedResults(subject: Subject): Generator<Candidate> {
  for (const { function: search, recursiveCalls } of subject.roles.searches) {
    const success = subject.successOf(search);
    if (!success || search.name === "main") continue;
    const statements = recursiveCalls.flatMap(({ parent }) => parent ?? []);
    const changes = [...ofKind(statements, "expression"), ...ofKind(statements, "return")].map((site): Change => {
      const call = recursiveCalls.find((each) => contains(site, each)) ?? site;
      const code = `${subject.styled("if (")}${subject.text(call)}) ${success}`;
      // Without braces, the new `if` would take the `else` of the old one.
      const needsBraces = site.parent?.kind === "if" && site.parent.no;
      return { how: "replace", site, splices: [replaceWith(site, needsBraces ? `{ ${code} }` : code)] };
    });
    for (const change of changes) yield { kind: "dropped_result", cost: Cost.suspected, changes: [change] };
    if (changes.length > 1) yield { kind: "dropped_result", cost: 1.1, changes };
  }
}

export function* jumpEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [otherJumps, missingBreaks, missingJumps, droppedResults]) yield* edits(subject);
}
