// The syntax tree of a student's program. Every node knows its place in the user's own text, so that an edit can keep
// the names, the comments and the layout.

/** Offsets in the text, in characters. `to` is the first one after it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Only as exact as choosing an edit needs. The compiler has the last word. */
export interface Type {
  /** "int" for any whole number, "char", "bool", "void", a struct's name, or "?" if it is not known. */
  readonly base: string;
  /** How many indexes it takes: 2 for `char g[8][8]`, and also for `vector<string>`. */
  readonly rank: number;
}

export interface Variable extends Span {
  readonly name: string;
  readonly type: Type;
  /** The type as it is written, such as `queue<node>`. */
  readonly typeName: string;
  readonly place: "global" | "local" | "parameter" | "field";
  readonly isConst: boolean;
  readonly isStatic: boolean;
  /** The sizes in the brackets of a C array. */
  readonly sizes: readonly Expression[];
  /** What it is declared with. */
  value?: Expression;
}

/** The variables that can be named at one point of the program, the innermost first. */
export type Scope = { readonly variable: Variable; readonly outer: Scope } | undefined;

interface Placed extends Span {
  readonly scope: Scope;
  parent?: Node;
}

export interface Operator extends Span {
  readonly text: string;
}

export type Expression = Placed &
  (
    | { readonly kind: "name"; readonly name: string; readonly variable: Variable | undefined }
    | { readonly kind: "literal"; readonly type: "number" | "char" | "string" | "bool"; readonly text: string }
    /** A cast is a prefix whose operator is the type in its brackets. */
    | { readonly kind: "prefix"; readonly operator: Operator; readonly operand: Expression }
    | { readonly kind: "postfix"; readonly operator: Operator; readonly operand: Expression }
    /** Assignments and the comma are binary too. */
    | { readonly kind: "binary"; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
    | { readonly kind: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
    | { readonly kind: "call"; readonly callee: Expression; readonly args: readonly Expression[] }
    | { readonly kind: "index"; readonly array: Expression; readonly index: Expression }
    | { readonly kind: "member"; readonly object: Expression; readonly name: string }
    | { readonly kind: "brackets"; readonly inner: Expression }
    /** `{1, 2}`, or the arguments of a constructor. */
    | { readonly kind: "list"; readonly items: readonly Expression[] }
    | { readonly kind: "lambda"; readonly function: FunctionNode }
    /** Such as `sizeof x`. It is never edited. */
    | { readonly kind: "other_expression" }
  );

export type Statement = Placed &
  (
    | { readonly kind: "block"; readonly body: readonly Statement[]; readonly scopeAtEnd: Scope }
    | { readonly kind: "if"; readonly test: Expression; readonly yes: Statement; readonly no?: Statement }
    /** `for`, `while`, `do`, or a macro such as `REP(i, n)`, whose arguments are in `range`. */
    | {
        readonly kind: "loop";
        readonly start?: Statement;
        readonly test?: Expression;
        readonly step?: Expression;
        readonly range?: Expression;
        readonly body: Statement;
      }
    | { readonly kind: "switch"; readonly test: Expression; readonly body: Statement }
    | { readonly kind: "expression"; readonly expression: Expression }
    | { readonly kind: "declaration"; readonly variables: readonly Variable[] }
    | { readonly kind: "return"; readonly value?: Expression }
    | { readonly kind: "break" }
    | { readonly kind: "continue" }
    | { readonly kind: "empty" }
    | { readonly kind: "label" }
    /** Anything that the parser does not know. It is never edited. */
    | { readonly kind: "other_statement" }
  );

export interface FunctionNode extends Placed {
  readonly kind: "function";
  /** A lambda has the name of the variable that holds it. */
  readonly name: string;
  readonly returns: Type;
  readonly parameters: readonly Variable[];
  readonly body: NodeOf<"block">;
}

export type Node = Expression | Statement | FunctionNode;
export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { readonly kind: Kind }>;

/** The span is that of what the macro stands for. */
export interface Macro extends Span {
  readonly parameters: readonly string[] | undefined;
  readonly text: string;
}

export interface Program {
  /** The user's text, with spaces in place of what is not code, such as a blog's line numbers. Offsets hold in both. */
  readonly text: string;
  /** The functions, methods and global declarations, in order. */
  readonly top: readonly Node[];
  /** Every node, each before its children. */
  readonly nodes: readonly Node[];
  readonly structs: ReadonlyMap<string, readonly Variable[]>;
  readonly macros: ReadonlyMap<string, Macro>;
}

function partsOf(node: Node): readonly (Node | undefined)[] {
  switch (node.kind) {
    case "prefix":
    case "postfix":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "conditional":
    case "if":
      return [node.test, node.yes, node.no];
    case "call":
      return [node.callee, ...node.args];
    case "index":
      return [node.array, node.index];
    case "member":
      return [node.object];
    case "brackets":
      return [node.inner];
    case "list":
      return node.items;
    case "lambda":
      return [node.function];
    case "block":
      return node.body;
    case "loop":
      return [node.start, node.range, node.test, node.step, node.body];
    case "switch":
      return [node.test, node.body];
    case "expression":
      return [node.expression];
    case "declaration":
      return node.variables.map(({ value }) => value);
    case "return":
      return [node.value];
    case "function":
      return [node.body];
    default:
      return [];
  }
}

/** In the order of the text. */
export const childrenOf = (node: Node): Node[] =>
  partsOf(node)
    .filter((part) => part !== undefined)
    .sort((a, b) => a.from - b.from);

/** The node, and all that is inside it. */
export const nodesIn = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(nodesIn)];

export const ofKind = <Kind extends Node["kind"]>(nodes: readonly Node[], kind: Kind): NodeOf<Kind>[] =>
  nodes.filter((node): node is NodeOf<Kind> => node.kind === kind);

/** The nodes around this one, the nearest first. */
export const ancestorsOf = (node: Node): Node[] => (node.parent ? [node.parent, ...ancestorsOf(node.parent)] : []);

export const enclosing = <Kind extends Node["kind"]>(node: Node, kind: Kind): NodeOf<Kind> | undefined =>
  ofKind(ancestorsOf(node), kind)[0];

export const contains = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const textOf = ({ text }: Pick<Program, "text">, { from, to }: Span): string => text.slice(from, to);

/** From 1. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** Without those that an inner one of the same name hides. */
export function variablesIn(scope: Scope): Variable[] {
  const byName = new Map<string, Variable>();
  for (let link = scope; link; link = link.outer) {
    if (!byName.has(link.variable.name)) byName.set(link.variable.name, link.variable);
  }
  return [...byName.values()];
}

export function lookUp(scope: Scope, name: string): Variable | undefined {
  for (let link = scope; link; link = link.outer) if (link.variable.name === name) return link.variable;
  return undefined;
}

const STATEMENTS = new Set<Node["kind"]>([
  ...(["block", "if", "loop", "switch", "expression", "declaration"] as const),
  ...(["return", "break", "continue", "empty", "label", "other_statement"] as const),
]);

export const isStatement = (node: Node): node is Statement => STATEMENTS.has(node.kind);
export const isExpression = (node: Node): node is Expression => node.kind !== "function" && !isStatement(node);

export const withoutBrackets = (node: Expression): Expression =>
  node.kind === "brackets" ? withoutBrackets(node.inner) : node;

/** The name that a call uses: `abs` for `std::abs(x)`, and `push` for `q.push(x)`. */
export function calleeOf({ callee }: NodeOf<"call">): string {
  return callee.kind === "name" || callee.kind === "member" ? callee.name.replace(/.*::/, "") : "";
}

/** The variable at the root of `a`, `a[i][j]` or `a.b`. */
export function rootOf(node: Expression): Variable | undefined {
  if (node.kind === "index") return rootOf(node.array);
  if (node.kind === "member") return rootOf(node.object);
  if (node.kind === "brackets") return rootOf(node.inner);
  return node.kind === "name" ? node.variable : undefined;
}

/** The value of `3` or `-3`. */
export function numberOf(node: Node | undefined): number | undefined {
  if (node?.kind === "literal" && /^\d+$/.test(node.text)) return Number(node.text);
  const inner = node?.kind === "prefix" && /^[-+]$/.test(node.operator.text) ? numberOf(node.operand) : undefined;
  return inner && node?.kind === "prefix" && node.operator.text === "-" ? -inner : inner;
}
