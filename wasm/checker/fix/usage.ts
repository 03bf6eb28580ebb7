// How an expression is used: tested, assigned, streamed, or thrown away.

import { calleeOf, type Expression, type Node, type NodeOf, ofKind, type Program } from "../syntax/tree.ts";
import { COMPARISONS, isAssignment, isLogical, isScalar, typeOf } from "../syntax/types.ts";

/** Library functions that write to their arguments. */
const WRITES_ARGUMENTS = /^(?:swap|tie|get|getline)$/;

export const operatorOf = (node: Node | undefined): string => (node && "operator" in node ? node.operator.text : "");

export const hasOperator = (node: Node | undefined, ...operators: string[]): boolean =>
  operators.includes(operatorOf(node));

export const isComparison = (node: Node | undefined): boolean => hasOperator(node, ...COMPARISONS);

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
  node?.kind === "binary" && hasOperator(node, "<<", ">>") && !isScalar(typeOf(program, node.left));

/** Whether it is assigned, or handed to something that may assign it. */
export function isWritten(program: Program, node: Expression): boolean {
  const { parent } = node;
  const operator = operatorOf(parent);
  if (parent?.kind === "brackets") return isWritten(program, parent);
  if (parent?.kind === "binary") {
    return parent.left === node ? isAssignment(operator) : operator === ">>" && isStreaming(program, parent);
  }
  if (parent?.kind !== "call") return hasOperator(parent, "++", "--", "&");
  const parameter = ownFunction(program, parent)?.parameters[parent.args.indexOf(node)];
  if (!parameter) return parent.callee !== node && WRITES_ARGUMENTS.test(calleeOf(parent));
  const isReference = /&\s*$/.test(program.text.slice(0, parameter.from).slice(-8));
  return isReference && !parameter.isConst;
}

/** Whether it stands on the left of a plain `=`. */
export const isAssigned = (program: Program, node: Expression): boolean =>
  hasOperator(node.parent, "=") && isWritten(program, node);

export const ownFunction = (program: Program, call: NodeOf<"call">): NodeOf<"function"> | undefined =>
  ofKind(program.nodes, "function").find(({ name }) => name === calleeOf(call));

/** A value whose type is not known counts if it is used as a number. */
export function isNumber(program: Program, node: Expression): boolean {
  const type = typeOf(program, node);
  if (type.base !== "?") return isScalar(type);
  const { parent } = node;
  return parent?.kind === "index"
    ? parent.index === node
    : hasOperator(parent, "+", "-", "*", "%", "<", "<=", ">", ">=");
}

/** The whole run of operators that `node` is a part of. An edit that changes precedence regroups all of it. */
export function chainOf(node: Expression): Expression {
  const { parent } = node;
  const operator = operatorOf(parent);
  return parent?.kind === "binary" && operator !== "," && !isAssignment(operator) ? chainOf(parent) : node;
}
