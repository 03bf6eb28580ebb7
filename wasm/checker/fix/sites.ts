// Finds the site of an edit: the part of the program that the schema must copy to hold it.

import { calleeOf, type Expression, isExpression, type Node, type Program, type Statement } from "../syntax/tree.ts";
import type { Splice } from "../syntax/user-text.ts";
import type { Change } from "./candidate.ts";
import { isCondition, isDiscarded, isNumber, isWritten, ownFunction } from "./usage.ts";

/** Library functions that take plain numbers. */
const TAKES_NUMBERS = /^(?:f?abs|min|max|make_pair)$/;

/** Whether `choice ? copy : node` may stand in its place. */
function canBeChosen(program: Program, node: Expression): boolean {
  for (let inner: Node = node; inner.parent && isExpression(inner.parent); inner = inner.parent) {
    const outer: Expression = inner.parent;
    // A macro may repeat its arguments, or declare them.
    if (outer.kind === "call" && program.macros.has(calleeOf(outer))) return false;
    if (outer.kind === "list" && outer.parent?.kind === "loop" && !program.text.startsWith("{", outer.from))
      return false;
  }
  const { parent } = node;
  if (isCondition(node) || isDiscarded(node)) return true;
  if (parent?.kind === "call" && !ownFunction(program, parent) && !TAKES_NUMBERS.test(calleeOf(parent))) {
    return node.kind === "literal" && node.type === "string" && parent.callee !== node;
  }
  const isText = node.kind === "literal" && node.type === "string";
  return (isText || isNumber(program, node)) && !isWritten(program, node);
}

/** The smallest part around `node` that the schema can choose at run time. */
function siteOf(program: Program, node: Node | undefined): Expression | Statement | undefined {
  if (!node || node.kind === "function") return undefined;
  if (node.kind === "declaration") return node.parent?.kind === "loop" ? node.parent : undefined;
  if (!isExpression(node)) return node.parent?.kind === "loop" && node.parent.start === node ? node.parent : node;
  return canBeChosen(program, node) ? node : siteOf(program, node.parent);
}

/** The splices must lie inside `node`. */
export function changeIn(program: Program, node: Node, splices: readonly Splice[]): Change | undefined {
  const site = siteOf(program, node);
  return site && { how: "replace", site, splices };
}
