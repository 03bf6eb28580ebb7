// Edits of what belongs inside what: braces, an `else`, the place of a statement or a variable, and the loop over cases.

import { contains, enclosing, type NodeOf, nodesIn, ofKind, type Statement } from "../../syntax/tree.ts";
import { type Candidate, type Change, Cost, insertAt, replaceWith } from "../candidate.ts";
import { indentBefore } from "../code.ts";
import type { Gap } from "../gaps.ts";
import { isPlainInt } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { isAssigned } from "../usage.ts";

/** A statement with this many nodes is not moved. Moving it would be no small edit. */
const TOO_LARGE_TO_MOVE = 45;

/** Each choice among the shared variables is a candidate, so one more doubles their number. */
const MOST_SHARED_VARIABLES = 4;

/** An `if` that prints one answer, before a statement that always prints the other. */
function* missingElse(subject: Subject, block: Statement, statement: Statement, next: Statement): Generator<Candidate> {
  if (statement.kind !== "if" || statement.no || next.kind === "declaration") return;
  const bothAnswer = /"(?:yes|no)/i.test(subject.text(statement)) && /yes|no/i.test(subject.text(next));
  if (bothAnswer) yield* subject.edit("missing_else", Cost.common, block, insertAt(next.from, "else "));
}

/** The body that an `if` or a loop ends with, if that has no braces. */
function bareBodyOf(statement: Statement): Statement | undefined {
  if (statement.kind !== "if" && statement.kind !== "loop") return undefined;
  const body = statement.kind === "if" ? (statement.no ?? statement.yes) : statement.body;
  return body.kind !== "block" && body.kind !== "empty" && body.to === statement.to ? body : undefined;
}

/** A body with no braces whose indentation shows that it was meant to hold the next statements too. */
function* missingBracesOrElse(subject: Subject): Generator<Candidate> {
  const columnOf = ({ from }: Statement): number => from - subject.program.text.lastIndexOf("\n", from - 1);
  for (const block of ofKind(subject.program.nodes, "block")) {
    for (const [index, statement] of block.body.entries()) {
      const following = block.body.slice(index + 1, index + 4);
      if (following[0]) yield* missingElse(subject, block, statement, following[0]);
      const body = bareBodyOf(statement);
      if (!body) continue;
      for (const last of following) {
        if (columnOf(last) <= columnOf(statement) || last.kind === "declaration") break;
        yield* subject.edit("braces", Cost.suspected, block, insertAt(body.from, "{ "), insertAt(last.to, " }"));
      }
    }
  }
}

/** Whether the gap is at the start of a body inside `block`, or beside the `if` or the loop that `block` belongs to. */
function isAcrossBrace(block: NodeOf<"block">, { owner, previous, next }: Gap): boolean {
  const isJustInside = owner.parent?.parent === block && !previous;
  const isJustOutside = owner === block.parent?.parent && (previous === block.parent || next === block.parent);
  return isJustInside || isJustOutside;
}

/** Moves a statement a few steps up or down, or to the other side of a brace. */
function* otherPlaces(subject: Subject, site: Statement, block: NodeOf<"block">): Generator<Candidate> {
  const within = enclosing(site, "function");
  const gaps = subject.gaps.filter((gap) => gap.function === within && !contains(site, gap.owner) && !gap.bare);
  const ownIndex = gaps.findIndex(({ next }) => next === site);
  const code = subject.text(site);
  const needsLoop = nodesIn(site).some(({ kind }) => kind === "break" || kind === "continue");
  for (const [index, gap] of gaps.entries()) {
    const staysInPlace = gap.next === site || gap.previous === site;
    if (staysInPlace || (needsLoop && !gap.loop) || !subject.canName(code, gap.scope)) continue;
    const isPassed = ({ from }: Statement): boolean =>
      (site.from < from && from < gap.offset) || (gap.offset <= from && from < site.from);
    const steps = gap.owner === block ? block.body.filter(isPassed).length : Infinity;
    const isNear = steps <= 3 || Math.abs(index - ownIndex) <= 2 || isAcrossBrace(block, gap);
    if (!isNear) continue;
    const changes: Change[] = [
      { how: "remove", site },
      { how: "insert", gap, code },
    ];
    yield { kind: "misplaced", cost: steps <= 1 ? Cost.plausible : 3.4, changes };
  }
}

function* movedStatements(subject: Subject): Generator<Candidate> {
  for (const site of subject.program.nodes) {
    const canMove = site.kind === "expression" || site.kind === "if" || site.kind === "return";
    if (canMove && site.parent?.kind === "block" && nodesIn(site).length < TOO_LARGE_TO_MOVE)
      yield* otherPlaces(subject, site, site.parent);
  }
}

/** Every choice of one or more. */
const subsetsOf = (names: readonly string[]): string[][] =>
  Array.from({ length: 2 ** names.length }, (_, bits) => names.filter((_name, at) => (bits >> at) & 1)).slice(1);

/** Declares inside a recursive search a global that it uses as its own, such as the counter of its loop. */
function* sharedVariables(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  for (const { function: search, recursiveCalls } of roles.searches) {
    const hasRoom = subject.gapsIn(search).some(({ owner }) => owner === search.body);
    if (!hasRoom || recursiveCalls.length === 0) continue;
    const assigned = ofKind(nodesIn(search), "name")
      .filter((use) => isAssigned(program, use))
      .flatMap(({ variable }) => variable ?? []);
    const shared = [...new Set(assigned)].filter(
      (each) => !contains(search, each) && isPlainInt(each) && !roles.flags.includes(each),
    );
    const { from } = search.body.body[0] ?? search.body;
    for (const names of subsetsOf(shared.slice(0, MOST_SHARED_VARIABLES).map(({ name }) => name))) {
      const code = `${subject.styled(`int ${names.join(", ")};`)}\n${indentBefore(program.text, from)}`;
      yield* subject.edit("shared_variable", 1.3 + names.length / 10, search.body, insertAt(from, code));
    }
  }
}

/** A program that reads one case, where the judge gives many. */
function* missingCaseLoop(subject: Subject): Generator<Candidate> {
  const { header, caseLoop, headerNames } = subject.roles;
  const [rows] = headerNames;
  const statement = header && ofKind([header.parent ?? header], "expression")[0];
  const test = header && enclosing(header, "if");
  if (caseLoop || !header) return;
  if (test && contains(test.test, header))
    yield* subject.edit("case_loop", Cost.suspected, test, { from: test.from, to: test.from + 2, text: "while" });
  const block = statement?.parent;
  if (!statement || block?.kind !== "block" || !rows) return;
  const last = block.body.findLast(({ kind }) => kind !== "return") ?? statement;
  const reads = subject.text(header) + (header.kind === "call" ? " == 3" : "");
  const opening = replaceWith(statement, subject.styled(`while (${reads} && ${rows}) {`));
  const returns = ofKind(nodesIn(block), "return").filter(({ to }) => to <= last.to && to > statement.to);
  const skips = returns.map((each) => replaceWith(each, "continue;"));
  yield* subject.edit("case_loop", Cost.suspected, block, opening, ...skips, insertAt(last.to, " }"));
}

export function* structureEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [missingBracesOrElse, movedStatements, sharedVariables, missingCaseLoop]) yield* edits(subject);
}
