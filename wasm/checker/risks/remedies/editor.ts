// Small edits of a user's text that keep its layout.
import { codeOf } from "../../compile/source.ts";
import {
  calleeOf,
  lineAt,
  type Node,
  type NodeOf,
  ofKind,
  type Program,
  type Span,
  textOf,
} from "../../syntax/tree.ts";
import { parseUserText, type Splice } from "../../syntax/user-text.ts";

/** The edits that together may remove one risk. */
export type Remedy = Splice[];

export const replace = ({ from, to }: Span, text: string): Splice => ({ from, to, text });
export const insert = (at: number, text: string): Splice => ({ from: at, to: at, text });

export class Editor {
  readonly program: Program;
  /** The text without comments and literals, at the same offsets. */
  readonly code: string;
  readonly lineEnd: string;
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
    this.program = parseUserText(source);
    this.code = codeOf(this.program.text);
    this.lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  }

  text(span: Span): string {
    return textOf(this.program, span);
  }

  isOn({ from, to }: Span, line: number): boolean {
    return lineAt(this.program.text, from) <= line && line <= lineAt(this.program.text, to);
  }

  /** Every node of a kind; or, with `line`, those that reach over that line. Outer nodes come first. */
  nodes<Kind extends Node["kind"]>(kind: Kind, line?: number): NodeOf<Kind>[] {
    return ofKind(this.program.nodes, kind).filter((node) => line === undefined || this.isOn(node, line));
  }

  calls(name: RegExp, line?: number): NodeOf<"call">[] {
    return this.nodes("call", line).filter((call) => name.test(calleeOf(call)));
  }

  /** Where a pattern occurs outside comments and literals. */
  matches(pattern: RegExp): Span[] {
    return [...this.code.matchAll(pattern)].map(({ index, 0: text }) => ({ from: index, to: index + text.length }));
  }

  #lineStart(offset: number): number {
    return this.program.text.slice(0, offset).lastIndexOf("\n") + 1;
  }

  /** The indentation before an offset, or nothing if other code comes first on its line. */
  #indentAt(offset: number): string | undefined {
    const before = this.program.text.slice(this.#lineStart(offset), offset);
    return before.trim() === "" ? before : undefined;
  }

  /** `next` must be a statement of a block, or a directive. */
  insertBefore(next: Span, statement: string): Splice {
    const indent = this.#indentAt(next.from);
    return insert(next.from, indent === undefined ? `${statement} ` : statement + this.lineEnd + indent);
  }

  /** Adds a statement at the end of a block. */
  append(block: NodeOf<"block">, statement: string): Splice {
    const brace = block.to - 1;
    const outer = this.#indentAt(brace);
    if (outer === undefined) return insert(brace, `${statement} `);
    const inner = this.#indentAt(block.body[0]?.from ?? brace) ?? outer;
    return insert(brace, (inner.slice(outer.length) || "    ") + statement + this.lineEnd + outer);
  }

  /** Removes a span, and its whole line if nothing else is on it. */
  remove({ from, to }: Span): Splice {
    const rest = /^[ \t]*(?:\r\n?|\n)/.exec(this.#source.slice(to))?.[0];
    const isAlone = rest !== undefined && this.#indentAt(from) !== undefined;
    return isAlone ? { from: this.#lineStart(from), to: to + rest.length, text: "" } : { from, to, text: "" };
  }

  /** Removes a call whose value is not used. Gives nothing if it is. */
  removeCall(call: NodeOf<"call">): Splice[] {
    const { parent } = call;
    if (parent?.kind === "expression") {
      return [parent.parent?.kind === "block" ? this.remove(parent) : replace(parent, "{}")];
    }
    if (parent?.kind !== "binary" || parent.operator.text !== ",") return [];
    const { left, right } = parent;
    return [replace(left === call ? { from: left.from, to: right.from } : { from: left.to, to: right.to }, "")];
  }
}

/** A statement that leaves a function, with `value` if the function has a result. */
export function returnFrom({ returns }: NodeOf<"function">, value: boolean): string {
  if (returns.base === "void") return "return;";
  return `return ${returns.base === "bool" ? value : Number(value)};`;
}
