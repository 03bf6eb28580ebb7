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
  type Statement,
  type Variable,
} from "../../syntax/tree.ts";
import { isLogical, isScalar } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, erase, insertAt, replaceWith } from "../candidate.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isNumber, operatorOf } from "../usage.ts";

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
          next ? erase(variable.from, next.from) : erase(previous ? endOf(previous) : variable.from, endOf(variable)),
          insertAt(declaration.to, assigns && ` ${assigns}`),
        ];
  yield* subject.edit("hidden_variable", 1.5, parent, ...splices);
}

/** A local variable that hides an outer one of the same name; and a `static` that keeps a value for the next case. */
function* declarations(subject: Subject): Generator<Candidate> {
  for (const declaration of ofKind(subject.program.nodes, "declaration")) {
    const { variables, parent, scope } = declaration;
    const [first] = variables;
    if (!first || !parent) continue;
    const hiding = parent.kind === "block" ? variables.filter(({ name }) => lookUp(scope, name)) : [];
    for (const variable of hiding) yield* undeclared(subject, declaration, variable);
    const onlyHides = variables.every((each) => hiding.includes(each) && !each.value);
    if (onlyHides && hiding.length > 1)
      yield* subject.edit("hidden_variable", Cost.suspected, parent, replaceWith(declaration, ""));
    const keyword = /\bstatic\s+/.exec(subject.text({ from: declaration.from, to: first.from }));
    if (keyword && !subject.roles.tables.includes(first)) {
      const from = declaration.from + keyword.index;
      yield* subject.edit("static", Cost.suspected, parent, erase(from, from + keyword[0].length));
    }
  }
}

/** Drops one side of `&&` or `||`, or the last term of a sum. */
function* operands(subject: Subject): Generator<Candidate> {
  for (const node of subject.all("binary")) {
    const { left, right } = node;
    const isSum = hasOperator(node, "+", "-") && isNumber(subject.program, left) && isNumber(subject.program, right);
    if (!isLogical(operatorOf(node)) && !isSum) continue;
    yield* subject.edit(
      isLogical(operatorOf(node)) ? "extra_condition" : "extra_statement",
      6,
      node,
      erase(left.to, node.to),
    );
    if (!isSum && operatorOf(left) !== operatorOf(node))
      yield* subject.edit("extra_condition", 6, node, erase(node.from, right.from));
  }
}

/** Whether it prints, and no string in it is an answer. */
function isDebugOutput(subject: Subject, statement: Statement): boolean {
  const code = subject.text(statement);
  const called = ofKind(nodesIn(statement), "call").map(calleeOf);
  const prints = called.some((name) => ["printf", "puts", "putchar"].includes(name)) || /\bcout\b/.test(code);
  const strings = code.match(/"[^"]*"/g) ?? [];
  return prints && !strings.some((text) => /yes|no/i.test(text));
}

const NEVER_REMOVED: readonly Statement["kind"][] = ["declaration", "label", "empty", "other_statement", "block"];

function* statements(subject: Subject): Generator<Candidate> {
  const { header } = subject.roles;
  for (const site of subject.program.nodes.filter(isStatement)) {
    if (site.parent?.kind !== "block" || NEVER_REMOVED.includes(site.kind)) continue;
    const isNeeded = (header && contains(site, header)) || subject.startsSearch(site);
    if (isNeeded) continue;
    const changes: Change[] = [{ how: "remove", site }];
    if (isDebugOutput(subject, site)) {
      // The smallest statement that holds the printing comes first.
      yield { kind: "extra_output", cost: Cost.suspected + nodesIn(site).length / 1000, changes };
    } else if (site.kind === "if") {
      yield { kind: "extra_condition", cost: Cost.lastResort, changes };
    } else {
      yield { kind: "extra_statement", cost: 4.5, changes };
    }
  }
}

export function* removals(subject: Subject): Generator<Candidate> {
  for (const edits of [straySemicolons, declarations, operands, statements]) yield* edits(subject);
}
