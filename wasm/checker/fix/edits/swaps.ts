// Edits that swap two arguments, two indexes or two names.

import { ancestorsOf, calleeOf, contains, type Expression, isStatement, type Node } from "../../syntax/tree.ts";
import { sameType, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, replaceWith } from "../candidate.ts";
import { elementsIn } from "../roles.ts";
import { changeIn } from "../sites.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isNumber, isWritten, ownFunction } from "../usage.ts";
import { isAtom } from "./names.ts";

/** A name is swapped with this many of the next ones. More would add candidates that are seldom right. */
const REACH = 6;

function* swap(subject: Subject, usualCost: number, a: Expression, b: Expression): Generator<Candidate> {
  const { program, axes } = subject;
  if (subject.text(a) === subject.text(b)) return;
  const [atA, atB] = [replaceWith(a, subject.text(b)), replaceWith(b, subject.text(a))];
  const [first, second] = [changeIn(program, a, [atA]), changeIn(program, b, [atB])];
  if (first?.how !== "replace" || second?.how !== "replace") return;
  const bothMisplaced = axes.isMisplaced(a) && axes.isMisplaced(b);
  // `x = j; y = i` reads better as `x = i; y = j` than as `y = j; x = i`.
  const cost = (bothMisplaced ? Cost.suspected : usualCost) + (isWritten(program, a) ? 0.4 : 0);
  const sharedSite = [first.site, second.site].find((site) => contains(site, a) && contains(site, b));
  if (sharedSite) yield* subject.edit("swap", cost, sharedSite, atA, atB);
  else yield { kind: "swap", cost, changes: [first, second] };
}

function* swappedArguments(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const call of subject.all("call")) {
    if (!ownFunction(program, call) && /^(?:memset|printf|min|max|f?abs)$/.test(calleeOf(call))) continue;
    const args = call.args.filter((arg) => isNumber(program, arg) || hasOperator(arg, "&"));
    for (const [index, a] of args.entries())
      for (const b of args.slice(index + 1)) yield* swap(subject, Cost.common, a, b);
  }
}

function* swappedIndexes(subject: Subject): Generator<Candidate> {
  for (const { row, col } of subject.program.top.flatMap((top) => elementsIn(top, [])))
    yield* swap(subject, Cost.common, row, col);
}

/** `a - b` for `b - a`. */
function* swappedDifferences(subject: Subject): Generator<Candidate> {
  for (const { operator, left, right } of subject.all("binary")) {
    if (operator.text !== "-" || left.kind === "binary") continue;
    if (isNumber(subject.program, left) && isNumber(subject.program, right))
      yield* swap(subject, Cost.plausible, left, right);
  }
}

/** Whether each may stand where the other does. */
function canChangePlaces(subject: Subject, a: Expression, b: Expression): boolean {
  const { program } = subject;
  return (
    isWritten(program, a) === isWritten(program, b) &&
    sameType(typeOf(program, a), typeOf(program, b)) &&
    !contains(a, b) &&
    subject.canName(subject.text(a), b.scope) &&
    subject.canName(subject.text(b), a.scope)
  );
}

/** Two names on one line of a statement. Twins such as `x` and `y` may also be on lines that follow each other. */
function* swappedNames(subject: Subject): Generator<Candidate> {
  const statementOf = (node: Node): Node | undefined => ancestorsOf(node).find(isStatement);
  const atoms = subject.expressions.filter((node) => isAtom(subject, node));
  for (const [index, a] of atoms.entries()) {
    for (const b of atoms.slice(index + 1, index + 1 + REACH)) {
      const linesApart = subject.program.text.slice(a.to, b.from).split("\n").length - 1;
      const areTwins = subject.axes.twinOf(subject.text(a)) === subject.text(b);
      const areNear = areTwins ? linesApart <= 1 : linesApart === 0 && statementOf(a) === statementOf(b);
      if (areNear && canChangePlaces(subject, a, b)) yield* swap(subject, areTwins ? Cost.common : Cost.rare, a, b);
    }
  }
}

export function* swaps(subject: Subject): Generator<Candidate> {
  for (const edits of [swappedArguments, swappedIndexes, swappedDifferences, swappedNames]) yield* edits(subject);
}
