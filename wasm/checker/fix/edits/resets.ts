// Inserts what sets a variable, an array or a container back for the next case.

import { contains, numberOf, rootOf, type Variable } from "../../syntax/tree.ts";
import { isScalar } from "../../syntax/types.ts";
import { type Candidate, type Change, Cost, insertAt } from "../candidate.ts";
import type { Gap } from "../gaps.ts";
import type { Subject } from "../subject.ts";
import { isWritten, operatorOf } from "../usage.ts";

/** The judge's compiler needs the header for `memset`, though ours does not. */
function includeForMemset({ program: { text }, language }: Subject): Change[] {
  if (/#\s*include\s*<(?:c?string(?:\.h)?|memory\.h|bits\/stdc\+\+\.h)>/.test(text.replace("<string>", ""))) return [];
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
  const isPerCase = (from: number): boolean =>
    gaps.some(({ next }) => next?.kind === "expression" && next.from <= from && from < next.to);
  return !subject
    .usesOf(variable)
    .some(
      (use) =>
        isPerCase(use.from) &&
        (use.parent?.kind !== "index" || !isWritten(subject.program, use.parent.parent as typeof use)) &&
        (!isScalar(variable.type) || (operatorOf(use.parent) === "=" && isWritten(subject.program, use))),
    );
}

export function* resets(subject: Subject): Generator<Candidate> {
  const { program, roles, caseGaps } = subject;
  const inHeader = [roles.rows, roles.cols, roles.time];
  for (const variable of subject.variables) {
    if (
      variable.isConst ||
      variable.place === "parameter" ||
      roles.tables.includes(variable) ||
      inHeader.includes(variable.name)
    )
      continue;
    const writes = subject.expressions.filter((node) => rootOf(node) === variable && isWritten(program, node));
    // A counter or a flag keeps what it had. A variable that is given a new value each time does not.
    const keeps = writes.some(
      ({ parent }) => operatorOf(parent) !== "=" || (parent?.kind === "binary" && parent.right.kind === "literal"),
    );
    const countsLoop = writes.some(({ parent }) => parent?.parent?.kind === "loop");
    if (isScalar(variable.type) && (!keeps || countsLoop) && !roles.flags.includes(variable)) continue;
    const isSuspected = isNeverReset(subject, variable, caseGaps) && variable !== roles.grid;
    // The start of a case comes first, but not before the test for the end of the input.
    const gaps = caseGaps.filter(
      ({ next }) =>
        !(next?.kind === "if" && /\b(?:break|return)\b/.test(subject.text(next)) && !/no/i.test(subject.text(next))),
    );
    for (const [rank, code] of resetsOf(subject, variable).entries()) {
      const header = code.startsWith("memset") ? includeForMemset(subject) : [];
      for (const [late, gap] of gaps.entries()) {
        const cost =
          (isSuspected && rank === 0
            ? Cost.suspected
            : (variable === roles.grid && variable.sizes.length > 0 ? 3.5 : 2.5) + rank / 2) +
          (late === 0 ? 0 : 0.3 + late / 50);
        for (const each of subject.insert("reset", cost, [gap, code]))
          yield { ...each, changes: [...each.changes, ...header] };
      }
    }
  }
}
