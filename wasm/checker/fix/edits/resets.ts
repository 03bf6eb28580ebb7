// Inserts what sets a variable, an array or a container back for the next case.

import {
  contains,
  type Expression,
  isExpression,
  numberOf,
  rootOf,
  type Span,
  type Variable,
} from "../../syntax/tree.ts";
import { isScalar } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, insertAt } from "../candidate.ts";
import type { Gap } from "../gaps.ts";
import type { Subject } from "../subject.ts";
import { hasOperator, isAssigned, isWritten } from "../usage.ts";

/** The judge's compiler needs the header for `memset`, though ours does not. */
function includeForMemset({ program: { text }, language }: Subject): Change[] {
  // <string> is the header of `std::string`, and does not count.
  const hasHeader = /#\s*include\s*<(?:cstring|c?string\.h|memory\.h|bits\/stdc\+\+\.h)>/.test(text);
  if (hasHeader) return [];
  const header = language === "c" || /<stdio\.h>/.test(text) ? "string.h" : "cstring";
  return [{ how: "text", splices: [insertAt(Math.max(text.search(/#\s*include/), 0), `#include <${header}>\n`)] }];
}

function resetsOf(subject: Subject, variable: Variable): string[] {
  const { name, type, typeName, sizes, value } = variable;
  if (isScalar(type)) {
    const isFlag = subject.roles.flags.includes(variable);
    const firstValue = numberOf(value) === undefined ? [] : [String(numberOf(value))];
    const [zero, one] = subject.truthValues(type.base);
    return [...new Set([zero, ...firstValue, ...(isFlag ? [] : [one])])].map((each) => `${name} = ${each};`);
  }
  if (sizes.length > 0 && isScalar({ ...type, rank: 0 }) && !/string|vector/.test(typeName)) {
    const fillings = variable === subject.roles.grid && type.base === "char" ? ["'X'", "0"] : ["0", "-1"];
    return fillings.map((filling) => `memset(${name}, ${filling}, sizeof(${name}));`);
  }
  if (sizes.length > 0) return [];
  if (/^(?:(?:priority_)?queue|stack) /.test(typeName)) return [`while (!${name}.empty()) ${name}.pop();`];
  return /^(?:vector|deque|(?:unordered_)?(?:set|map)) /.test(typeName) ? [`${name}.clear();`] : [];
}

/** Whether its value may come from an earlier case: nothing outside the search gives it a fresh one for each. */
function isNeverReset(subject: Subject, variable: Variable, gaps: readonly Gap[]): boolean {
  const { caseLoop } = subject.roles;
  if (variable.value && caseLoop && contains(caseLoop, variable) && !variable.isStatic) return false;
  const runsForEachCase = (use: Span): boolean =>
    gaps.some(({ next }) => next?.kind === "expression" && contains(next, use));
  const mayReset = (use: Expression): boolean => {
    if (isScalar(variable.type)) return isAssigned(subject.program, use);
    // Setting one element, as in `vis[sx][sy] = 1`, resets no array.
    const element = use.parent?.kind === "index" && use.parent.parent;
    return !(element && isExpression(element) && isWritten(subject.program, element));
  };
  return !subject.usesOf(variable).some((use) => runsForEachCase(use) && mayReset(use));
}

/** An array, a counter or a flag keeps what it had. A variable that is given a new value each time does not. */
function mayNeedReset({ program, roles, expressions }: Subject, variable: Variable): boolean {
  const isInHeader = [roles.rows, roles.cols, roles.time].includes(variable.name);
  if (variable.isConst || variable.place === "parameter" || roles.tables.includes(variable) || isInHeader) return false;
  if (!isScalar(variable.type) || roles.flags.includes(variable)) return true;
  const writes = expressions.filter((node) => rootOf(node) === variable && isWritten(program, node));
  const keepsValue = writes.some(
    ({ parent }) => !hasOperator(parent, "=") || (parent?.kind === "binary" && parent.right.kind === "literal"),
  );
  const countsLoop = writes.some(({ parent }) => parent?.parent?.kind === "loop");
  return keepsValue && !countsLoop;
}

/** Whether the next statement looks like the test for the end of the input: an `if` that leaves with no answer. */
function isBeforeEndTest(subject: Subject, { next }: Gap): boolean {
  return next?.kind === "if" && /\b(?:break|return)\b/.test(subject.text(next)) && !/no/i.test(subject.text(next));
}

export function* resets(subject: Subject): Generator<Candidate> {
  const { roles, caseGaps } = subject;
  const gaps = caseGaps.filter((gap) => !isBeforeEndTest(subject, gap));
  for (const variable of subject.variables.filter((each) => mayNeedReset(subject, each))) {
    const isSuspected = variable !== roles.grid && isNeverReset(subject, variable, caseGaps);
    // A map in a C array is overwritten by the next one, so it seldom needs a reset.
    const usualCost = variable === roles.grid && variable.sizes.length > 0 ? 3.5 : 2.5;
    for (const [rank, code] of resetsOf(subject, variable).entries()) {
      const cost = isSuspected && rank === 0 ? Cost.suspected : usualCost + rank / 2;
      const include = code.startsWith("memset") ? includeForMemset(subject) : [];
      for (const [late, gap] of gaps.entries()) {
        const candidates = subject.insert("reset", cost + (late === 0 ? 0 : 0.3 + late / 50), [gap, code]);
        for (const each of candidates) yield { ...each, changes: [...each.changes, ...include] };
      }
    }
  }
}
