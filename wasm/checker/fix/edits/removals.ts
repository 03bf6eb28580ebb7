// Edits that take something away: a semicolon, a declaration, a `static`, a part of a condition, or a statement.

import {
  calleeOf,
  contains,
  enclosing,
  isStatement,
  lookUp,
  type NodeOf,
  nodesIn,
  ofKind,
  type Variable,
} from "../../syntax/tree.ts";
import { isLogical, isScalar } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";
import { isNumber, operatorOf } from "../usage.ts";

/** As in `if (found);`. */
function* straySemicolons(subject: Subject): Generator<Candidate> {
  for (const empty of ofKind(subject.program.nodes, "empty")) {
    const block = enclosing(empty, "block");
    const isBody = empty.parent?.kind === "if" || (empty.parent?.kind === "loop" && empty.parent.body === empty);
    const isFollowed = block?.body.some(({ from }) => from > empty.from);
    if (block && isBody && isFollowed)
      yield* subject.edit("stray_semicolon", Cost.suspected, block, replaceWith(empty, ""));
  }
}

/** Turns the declaration of one variable into an assignment, or into nothing. */
function* undeclared(subject: Subject, declaration: NodeOf<"declaration">, variable: Variable): Generator<Candidate> {
  const { variables, parent } = declaration;
  const index = variables.indexOf(variable);
  const [previous, next] = [variables[index - 1], variables[index + 1]];
  const endOf = (each: Variable): number =>
    each.value?.to ?? (each.sizes.length > 0 ? subject.program.text.indexOf("]", each.sizes.at(-1)?.to) + 1 : each.to);
  if (!parent) return;
  const assigns =
    variable.value && isScalar(variable.type) ? `${subject.text({ from: variable.from, to: endOf(variable) })};` : "";
  const splices =
    variables.length === 1
      ? [replaceWith(declaration, assigns)]
      : [
          next
            ? { from: variable.from, to: next.from, text: "" }
            : { from: previous ? endOf(previous) : variable.from, to: endOf(variable), text: "" },
          insertAt(declaration.to, assigns && ` ${assigns}`),
        ];
  yield* subject.edit("hidden_variable", 1.5, parent, ...splices);
}

function* declarations(subject: Subject): Generator<Candidate> {
  for (const declaration of ofKind(subject.program.nodes, "declaration")) {
    const { variables, parent, scope } = declaration;
    const [first] = variables;
    if (!first || !parent) continue;
    const hiding = variables.filter(({ name }) => lookUp(scope, name));
    if (parent.kind === "block") for (const variable of hiding) yield* undeclared(subject, declaration, variable);
    if (
      parent.kind === "block" &&
      hiding.length > 1 &&
      hiding.length === variables.length &&
      variables.every(({ value }) => !value)
    ) {
      yield* subject.edit("hidden_variable", Cost.suspected, parent, replaceWith(declaration, ""));
    }
    const keyword = /\bstatic\s+/.exec(subject.text({ from: declaration.from, to: first.from }));
    if (keyword && !subject.roles.tables.includes(first)) {
      const from = declaration.from + keyword.index;
      yield* subject.edit("static", Cost.suspected, parent, { from, to: from + keyword[0].length, text: "" });
    }
  }
}

function* operands(subject: Subject): Generator<Candidate> {
  for (const node of subject.all("binary")) {
    const { left, right } = node;
    const isSum =
      /^[-+]$/.test(operatorOf(node)) && isNumber(subject.program, left) && isNumber(subject.program, right);
    if (!isLogical(operatorOf(node)) && !isSum) continue;
    yield* subject.edit("extra_condition", 6, node, { from: left.to, to: node.to, text: "" });
    if (!isSum && operatorOf(left) !== operatorOf(node))
      yield* subject.edit("extra_condition", 6, node, { from: node.from, to: right.from, text: "" });
  }
}

function* statements(subject: Subject): Generator<Candidate> {
  for (const site of subject.program.nodes.filter(isStatement)) {
    if (site.parent?.kind !== "block" || /^(?:declaration|label|empty|other_statement|block)$/.test(site.kind))
      continue;
    const calls = ofKind(nodesIn(site), "call");
    const { header, searches } = subject.roles;
    if (
      (header && contains(site, header)) ||
      searches.some(({ firstCalls }) => firstCalls.some((call) => contains(site, call)))
    )
      continue;
    const prints =
      calls.some((call) => /^(?:printf|puts|putchar)$/.test(calleeOf(call))) || /\bcout\b/.test(subject.text(site));
    const isDebugging =
      prints &&
      !/yes|no/i.test(
        subject
          .text(site)
          .match(/"[^"]*"/g)
          ?.join() ?? "",
      );
    const changes = [{ how: "remove", site } as const];
    if (isDebugging) yield { kind: "extra_output", cost: Cost.suspected + nodesIn(site).length / 1000, changes };
    else
      yield {
        kind: site.kind === "if" ? "extra_condition" : "extra_statement",
        cost: site.kind === "if" ? Cost.lastResort : 4.5,
        changes,
      };
  }
}

export function* removals(subject: Subject): Generator<Candidate> {
  for (const edits of [straySemicolons, declarations, operands, statements]) yield* edits(subject);
}
