// The places where a statement can be inserted.
import {
  enclosing,
  type FunctionNode,
  type NodeOf,
  ofKind,
  type Program,
  type Scope,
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

export const leaves = ({ kind }: Statement): boolean => kind === "return" || kind === "break" || kind === "continue";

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

/** In the order of the text. Those that can never be reached are left out. */
export function gapsIn({ nodes }: Program): Gap[] {
  return [...ofKind(nodes, "block"), ...ofKind(nodes, "if"), ...ofKind(nodes, "loop")]
    .flatMap((owner) => {
      const within = enclosing(owner, "function");
      return within ? gapsOf(owner, within) : [];
    })
    .filter(
      ({ previous, next }) => !(previous && leaves(previous)) && (next?.kind !== "label" || previous !== undefined),
    )
    .filter(({ next, owner }) => next?.kind !== "declaration" || owner.kind !== "block" || !onlyDeclares(next))
    .sort((a, b) => a.offset - b.offset);
}

/** Code does the same before such a declaration as after it, and C89 wants it after. */
const onlyDeclares = ({ variables }: NodeOf<"declaration">): boolean => variables.every(({ value }) => !value);
