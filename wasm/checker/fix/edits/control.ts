// Edits of where the program goes next: returns, `break` and `continue`, braces, and the order of statements.
import { contains, enclosing, isStatement, nodesIn, ofKind, type Statement, variablesIn } from "../../syntax/tree.ts";
import { isScalar } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { type Gap, leaves } from "../gaps.ts";
import { isDiscarded, isWritten, operatorOf } from "../sites.ts";
import type { Subject } from "../subject.ts";

const { suspected, common, plausible } = Cost;

function jumpsAt(subject: Subject, { loop, function: within }: Pick<Gap, "loop" | "function">): string[] {
  const failure = subject.failureOf(within);
  const success = failure.replace("0", "1").replace("false", "true");
  return [
    ...new Set([...(loop ? ["continue;", "break;"] : []), failure, ...(within.name === "main" ? [] : [success])]),
  ];
}

function* otherJumps(subject: Subject): Generator<Candidate> {
  for (const { next, ...place } of subject.gaps) {
    if (!next || !leaves(next)) continue;
    for (const jump of jumpsAt(subject, place).filter((each) => !each.startsWith(next.kind))) {
      yield* subject.edit("jump", 2.1, next, replaceWith(next, jump));
    }
  }
}

function* missingJumps(subject: Subject): Generator<Candidate> {
  for (const gap of subject.gaps.filter(({ next, previous }) => next?.kind === "label" && previous?.kind !== "label")) {
    if (gap.owner.parent?.kind === "switch") yield* subject.insert("missing_jump", suspected, [gap, "break;"]);
  }
  for (const gap of subject.gaps.filter(({ next }) => !next)) {
    const { owner, function: within, scope, bare } = gap;
    if (owner === within.body) {
      if (subject.failureOf(within) === "return;" || within.name === "main") continue;
      const results = variablesIn(scope).filter(
        (each) =>
          each.place !== "parameter" &&
          isScalar(each.type) &&
          (each.place === "local" || subject.roles.flags.includes(each)),
      );
      for (const jump of jumpsAt(subject, gap)) yield* subject.insert("missing_return", suspected, [gap, jump]);
      for (const { name } of results) yield* subject.insert("missing_return", 1.2, [gap, `return ${name};`]);
    } else if ((bare ? owner : owner.parent)?.kind === "if") {
      for (const jump of jumpsAt(subject, gap)) yield* subject.insert("missing_jump", bare ? 2.4 : common, [gap, jump]);
    }
  }
}

/** A search whose result nobody reads. */
function* droppedResults(subject: Subject): Generator<Candidate> {
  for (const { function: search, recursiveCalls } of subject.roles.searches) {
    const success = jumpsAt(subject, { function: search, loop: undefined })[1];
    const dropped = recursiveCalls.flatMap((call) =>
      isDiscarded(call) && call.parent?.kind === "expression" ? call.parent : [],
    );
    const returned = recursiveCalls.flatMap(({ parent }) => (parent?.kind === "return" ? parent : []));
    if (!success) continue;
    const changes = [...dropped, ...returned].map((site) => {
      const call = recursiveCalls.find((each) => contains(site, each)) ?? site;
      const code = `${subject.styled("if (")}${subject.text(call)}) ${success}`;
      return {
        how: "replace",
        site,
        splices: [replaceWith(site, site.parent?.kind === "if" && site.parent.no ? `{ ${code} }` : code)],
      } as const;
    });
    for (const change of changes) yield { kind: "dropped_result", cost: suspected, changes: [change] };
    if (changes.length > 1) yield { kind: "dropped_result", cost: 1.1, changes };
  }
}

/** A body with no braces that was meant to hold the next statements too; and an `else` that is missing. */
function* missingBraces(subject: Subject): Generator<Candidate> {
  const { text } = subject.program;
  const columnOf = ({ from }: Statement): number => from - text.lastIndexOf("\n", from - 1);
  for (const block of ofKind(subject.program.nodes, "block")) {
    for (const [index, statement] of block.body.entries()) {
      const following = block.body.slice(index + 1, index + 4);
      const [next] = following;
      if (
        statement.kind === "if" &&
        !statement.no &&
        next &&
        next.kind !== "declaration" &&
        /yes|no/i.test(subject.text(next))
      ) {
        if (/"(?:yes|no)/i.test(subject.text(statement)))
          yield* subject.edit("missing_else", common, block, insertAt(next.from, "else "));
      }
      const body =
        statement.kind === "if"
          ? (statement.no ?? statement.yes)
          : statement.kind === "loop"
            ? statement.body
            : undefined;
      if (!body || body.kind === "block" || body.kind === "empty" || body.to !== statement.to) continue;
      for (const last of following) {
        // The layout shows what was meant.
        if (columnOf(last) <= columnOf(statement) || last.kind === "declaration") break;
        yield* subject.edit("braces", suspected, block, insertAt(body.from, "{ "), insertAt(last.to, " }"));
      }
    }
  }
}

/** A statement that is in the wrong place: one or two steps early or late, or on the wrong side of a brace. */
function* movedStatements(subject: Subject): Generator<Candidate> {
  for (const site of subject.program.nodes.filter(isStatement)) {
    const isSmall =
      (site.kind === "expression" || site.kind === "if" || site.kind === "return") && nodesIn(site).length < 45;
    if (!isSmall || site.parent?.kind !== "block") continue;
    const gaps = subject.gaps.filter(
      (gap) => gap.function === enclosing(site, "function") && !contains(site, gap.owner) && !gap.bare,
    );
    const own = gaps.findIndex(({ next }) => next === site);
    const code = subject.text(site);
    const needsLoop = nodesIn(site).some(({ kind }) => kind === "break" || kind === "continue");
    for (const [index, gap] of gaps.entries()) {
      if (gap.next === site || gap.previous === site || (needsLoop && !gap.loop) || !subject.canName(code, gap.scope))
        continue;
      const siblings = site.parent.body;
      const steps =
        gap.owner === site.parent
          ? siblings.filter(({ from }) => (from - site.from) * (from - gap.offset + 0.5) < 0).length
          : Infinity;
      const crossesBrace =
        Math.abs(index - own) <= 2 ||
        (gap.owner !== site.parent && gap.owner.parent?.parent === site.parent && !gap.previous) ||
        (gap.owner === site.parent.parent?.parent &&
          [gap.previous, gap.next].includes(site.parent.parent as Statement));
      if (steps > 3 && !crossesBrace) continue;
      const cost = steps <= 1 ? plausible : 3.4;
      yield {
        kind: "misplaced",
        cost,
        changes: [
          { how: "remove", site },
          { how: "insert", gap, code },
        ],
      };
    }
  }
}

/** A global that a recursive search uses as its own, such as the counter of its loop. */
function* sharedVariables(subject: Subject): Generator<Candidate> {
  for (const { function: search, recursiveCalls } of subject.roles.searches) {
    const assigned = ofKind(nodesIn(search), "name").filter(
      (use) =>
        use.variable &&
        !contains(search, use.variable) &&
        operatorOf(use.parent) === "=" &&
        isWritten(subject.program, use),
    );
    const shared = [...new Set(assigned.map(({ variable }) => variable))].flatMap((each) =>
      each?.type.base === "int" && each.type.rank === 0 && !subject.roles.flags.includes(each) ? each.name : [],
    );
    const [gap] = subject.gapsIn(search).filter(({ owner }) => owner === search.body);
    if (!gap || recursiveCalls.length === 0) continue;
    // Every choice of them, if they are few; a search that needs one of its own may well need three.
    const choices = Array.from({ length: 2 ** Math.min(shared.length, 4) }, (_, mask) =>
      shared.filter((_name, at) => (mask >> at) & 1),
    );
    for (const names of choices.slice(1)) {
      const first = search.body.body[0] ?? search.body;
      const indent = /[ \t]*$/.exec(subject.program.text.slice(0, first.from))?.[0] ?? "";
      const code = subject.styled(`int ${names.join(", ")};`);
      yield* subject.edit(
        "shared_variable",
        1.3 + names.length / 10,
        search.body,
        insertAt(first.from, `${code}\n${indent}`),
      );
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
    yield* subject.edit("case_loop", suspected, test, { from: test.from, to: test.from + 2, text: "while" });
  const block = statement?.parent;
  if (!statement || block?.kind !== "block" || !rows) return;
  const last = block.body.findLast(({ kind }) => kind !== "return") ?? statement;
  const reads = subject.text(header) + (header.kind === "call" ? " == 3" : "");
  const opening = replaceWith(statement, subject.styled(`while (${reads} && ${rows}) {`));
  const returns = ofKind(nodesIn(block), "return").filter(({ to }) => to <= last.to && to > statement.to);
  const skips = returns.map((each) => replaceWith(each, "continue;"));
  yield* subject.edit("case_loop", suspected, block, opening, ...skips, insertAt(last.to, " }"));
}

export function* controlEdits(subject: Subject): Generator<Candidate> {
  const all = [
    otherJumps,
    missingJumps,
    droppedResults,
    missingBraces,
    movedStatements,
    sharedVariables,
    missingCaseLoop,
  ];
  for (const edits of all) yield* edits(subject);
}
