// The places where a statement can be inserted.
import {
  contains,
  enclosing,
  type FunctionNode,
  type NodeOf,
  ofKind,
  type Program,
  type Scope,
  type Span,
  type Statement,
} from "../syntax/tree.ts";

export interface Gap {
  /** The block that it is in; or the `if` or the loop whose body has no braces. */
  readonly owner: Statement;
  /** The statements on both sides. */
  readonly previous: Statement | undefined;
  readonly next: Statement | undefined;
  /** The body with no braces, if it is beside one. An insertion here adds them. */
  readonly bare: Statement | undefined;
  readonly offset: number;
  readonly scope: Scope;
  readonly function: FunctionNode;
  /** The innermost loop around it, in the same function. */
  readonly loop: NodeOf<"loop"> | undefined;
}

export const isJump = ({ kind }: Statement): boolean => kind === "return" || kind === "break" || kind === "continue";

/** Whether the gap comes before `span`, in the same function. */
export const isBefore = (gap: Gap, span: Span): boolean => gap.offset <= span.from && contains(gap.function, span);

function gapsOf(owner: Statement, within: FunctionNode): Gap[] {
  const nearest = owner.kind === "loop" ? owner : enclosing(owner, "loop");
  const common = { owner, function: within, loop: nearest && nearest.from > within.from ? nearest : undefined };
  if (owner.kind === "block") {
    return [...owner.body, undefined].map((next, index) => {
      const previous = owner.body[index - 1];
      const offset = next?.from ?? previous?.to ?? owner.from + 1;
      return { ...common, previous, next, bare: undefined, offset, scope: next ? next.scope : owner.scopeAtEnd };
    });
  }
  const bodies = owner.kind === "if" ? [owner.yes, owner.no] : owner.kind === "loop" ? [owner.body] : [];
  return bodies.flatMap((bare) => {
    if (!bare || bare.kind === "block" || bare.kind === "empty" || bare.kind === "declaration") return [];
    return [
      { ...common, previous: undefined, next: bare, bare, offset: bare.from, scope: bare.scope },
      { ...common, previous: bare, next: undefined, bare, offset: bare.to, scope: bare.scope },
    ];
  });
}

function isUseful({ owner, previous, next }: Gap): boolean {
  // Nothing runs after a jump, or before the first label of a `switch`.
  if (previous ? isJump(previous) : next?.kind === "label") return false;
  // Code does the same before a declaration with no values as after it, and C89 wants it after.
  const onlyDeclares = next?.kind === "declaration" && next.variables.every(({ value }) => !value);
  return !(onlyDeclares && owner.kind === "block");
}

/** In the order of the text. */
export function gapsIn({ nodes }: Program): Gap[] {
  return [...ofKind(nodes, "block"), ...ofKind(nodes, "if"), ...ofKind(nodes, "loop")]
    .flatMap((owner) => {
      const within = enclosing(owner, "function");
      return within ? gapsOf(owner, within) : [];
    })
    .filter(isUseful)
    .sort((a, b) => a.offset - b.offset);
}
