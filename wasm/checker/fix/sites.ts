// How an expression is used, and so which part of the program the schema must copy to hold an edit of it.
import type { EditKind } from "../report.ts";
import {
  calleeOf,
  type Expression,
  isExpression,
  type Node,
  type NodeOf,
  ofKind,
  type Program,
  type Statement,
} from "../syntax/tree.ts";
import { isAssignment, isLogical, isScalar, typeOf } from "../syntax/types.ts";
import type { Splice } from "../syntax/user-text.ts";
import type { Candidate, Change } from "./candidate.ts";

/** Library functions that take plain numbers, and those that write to their arguments. */
const TAKES_NUMBERS = /^(?:f?abs|min|max|make_pair)$/;
const WRITES_ARGUMENTS = /^(?:swap|tie|get|getline)$/;

export const operatorOf = (node: Node | undefined): string => (node && "operator" in node ? node.operator.text : "");

/** Whether only its truth matters. */
export function isCondition(node: Expression): boolean {
  const { parent } = node;
  if (parent?.kind === "brackets") return isCondition(parent);
  if (parent?.kind === "if" || parent?.kind === "loop" || parent?.kind === "conditional") return parent.test === node;
  if (parent?.kind === "binary" && operatorOf(parent) === ",") return parent.right === node && isCondition(parent);
  return isLogical(operatorOf(parent)) || operatorOf(parent) === "!";
}

/** Whether nothing reads its value. */
export function isDiscarded(node: Expression): boolean {
  const { parent } = node;
  if (parent?.kind === "binary" && operatorOf(parent) === ",") return parent.left === node || isDiscarded(parent);
  return parent?.kind === "expression" || (parent?.kind === "loop" && parent.step === node);
}

/** `cin >> x` or `cout << x`. */
export const isStreaming = (program: Program, node: Node | undefined): node is NodeOf<"binary"> =>
  node?.kind === "binary" && /^(?:<<|>>)$/.test(node.operator.text) && !isScalar(typeOf(program, node.left));

/** Whether it is assigned, or handed to something that may assign it. */
export function isWritten(program: Program, node: Expression): boolean {
  const { parent } = node;
  const operator = operatorOf(parent);
  if (parent?.kind === "brackets") return isWritten(program, parent);
  if (parent?.kind === "binary") {
    return parent.left === node ? isAssignment(operator) : operator === ">>" && isStreaming(program, parent);
  }
  if (parent?.kind !== "call") return /^(?:\+\+|--|&)$/.test(operator);
  const parameter = ownFunction(program, parent)?.parameters[parent.args.indexOf(node)];
  if (!parameter) return parent.callee !== node && WRITES_ARGUMENTS.test(calleeOf(parent));
  return !parameter.isConst && /&\s*$/.test(program.text.slice(0, parameter.from).slice(-8));
}

export const ownFunction = (program: Program, call: NodeOf<"call">): NodeOf<"function"> | undefined =>
  ofKind(program.nodes, "function").find(({ name }) => name === calleeOf(call));

/** A value whose type is not known counts if it is used as a number. */
export function isNumber(program: Program, node: Expression): boolean {
  const type = typeOf(program, node);
  if (type.base !== "?") return isScalar(type);
  const { parent } = node;
  return parent?.kind === "index" ? parent.index === node : /^(?:[-+*%]|[<>]=?)$/.test(operatorOf(parent));
}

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

/** A list of one candidate, or of none if the schema cannot hold it. */
export function edit(program: Program, kind: EditKind, cost: number, node: Node, ...splices: Splice[]): Candidate[] {
  const change = changeIn(program, node, splices);
  return change ? [{ kind, cost, changes: [change] }] : [];
}

/** The whole run of operators that `node` is a part of. An edit that changes precedence regroups all of it. */
export function chainOf(node: Expression): Expression {
  const { parent } = node;
  const operator = operatorOf(parent);
  return parent?.kind === "binary" && operator !== "," && !isAssignment(operator) ? chainOf(parent) : node;
}
