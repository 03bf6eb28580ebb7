// Parses expressions, by precedence climbing.
import { type Cursor, NotUnderstood } from "./tokens.ts";
import { type Expression, type FunctionNode, lookUp, type Scope } from "./tree.ts";
import { isAssignment, type TypeReader } from "./types.ts";

const LEVELS = [",", "=", "?", "||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const WORD_OPERATORS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!" };

/** A higher number binds more tightly. -1 if it is no binary operator. */
export const precedenceOf = (operator: string): number =>
  LEVELS.findIndex((level) => level.split(" ").includes(isAssignment(operator) ? "=" : operator));

const ASSIGNMENT = precedenceOf("=");

/** What an expression needs from the parser of statements. */
export interface Surroundings {
  readonly cursor: Cursor;
  readonly types: TypeReader;
  readonly scope: Scope;
  /** Parses a lambda, from its parameters on. */
  lambda(from: number): FunctionNode;
}

export class ExpressionParser {
  readonly #around: Surroundings;
  readonly #cursor: Cursor;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#cursor = around.cursor;
  }

  /** The span and the scope of a node that has just been read. */
  #since(from: number): { from: number; to: number; scope: Scope } {
    return { from, to: this.#cursor.end, scope: this.#around.scope };
  }

  #operator(): { from: number; to: number; text: string } {
    const { from, to, text } = this.#cursor.peek();
    return { from, to, text: (Object.hasOwn(WORD_OPERATORS, text) && WORD_OPERATORS[text]) || text };
  }

  /** Takes only operators of at least this precedence. */
  expression(least = 0): Expression {
    let left = this.#prefix();
    for (;;) {
      const operator = this.#operator();
      const level = this.#cursor.peek().kind === "string" ? -1 : precedenceOf(operator.text);
      if (level < least) return left;
      this.#cursor.next();
      if (operator.text === "?") {
        const yes = this.expression();
        this.#cursor.expect(":");
        const no = this.argument();
        left = { kind: "conditional", test: left, yes, no, ...this.#since(left.from) };
      } else {
        const right = this.expression(level === ASSIGNMENT ? level : level + 1);
        left = { kind: "binary", operator, left, right, ...this.#since(left.from) };
      }
    }
  }

  /** An expression that a comma ends. */
  argument(): Expression {
    return this.expression(ASSIGNMENT);
  }

  /** `(a, b)` or `{a, b}`. */
  list(): Extract<Expression, { kind: "list" }> {
    const { from, text } = this.#cursor.next();
    const items: Expression[] = [];
    while (!this.#cursor.take(text === "(" ? ")" : "}")) {
      items.push(this.argument());
      this.#cursor.take(",");
    }
    return { kind: "list", items, ...this.#since(from) };
  }

  #prefix(): Expression {
    const cursor = this.#cursor;
    const operator = this.#operator();
    const { from } = operator;
    if (cursor.take("sizeof")) {
      if (cursor.at("(")) cursor.skipGroup();
      else this.#prefix();
      return { kind: "other_expression", ...this.#since(from) };
    }
    const isCast = cursor.at("(") && this.#around.types.startsAt(1, this.#around.scope) && cursor.peek(2).text !== "(";
    if (!isCast && !/^(?:[-+!~*&]|\+\+|--)$/.test(operator.text)) return this.#postfix(this.#primary());
    cursor.skipGroup();
    const taken = isCast ? { from, to: cursor.end, text: "cast" } : operator;
    const operand = this.#prefix();
    return { kind: "prefix", operator: taken, operand, ...this.#since(from) };
  }

  #postfix(inner: Expression): Expression {
    const cursor = this.#cursor;
    if (cursor.at("(")) {
      const args = this.list().items;
      return this.#postfix({ kind: "call", callee: inner, args, ...this.#since(inner.from) });
    }
    if (cursor.take("[")) {
      const index = this.expression();
      cursor.expect("]");
      return this.#postfix({ kind: "index", array: inner, index, ...this.#since(inner.from) });
    }
    if (cursor.take(".", "->")) {
      const name = cursor.next().text;
      return this.#postfix({ kind: "member", object: inner, name, ...this.#since(inner.from) });
    }
    const operator = this.#operator();
    if (!cursor.take("++", "--")) return inner;
    return this.#postfix({ kind: "postfix", operator, operand: inner, ...this.#since(inner.from) });
  }

  #primary(): Expression {
    const cursor = this.#cursor;
    const { kind, text, from } = cursor.peek();
    if (kind === "number" || kind === "char" || kind === "string" || text === "true" || text === "false") {
      do cursor.next();
      while (kind === "string" && cursor.peek().kind === "string");
      const type = kind === "number" || kind === "char" || kind === "string" ? kind : "bool";
      return { kind: "literal", type, text, ...this.#since(from) };
    }
    if (cursor.at("{")) return this.list();
    if (cursor.take("(")) {
      const inner = this.expression();
      cursor.expect(")");
      return { kind: "brackets", inner, ...this.#since(from) };
    }
    if (cursor.at("[")) {
      cursor.skipGroup();
      const parsed = this.#around.lambda(from);
      return { kind: "lambda", function: parsed, ...this.#since(from) };
    }
    if (kind !== "word" && text !== "::") throw new NotUnderstood();
    return this.#name();
  }

  #name(): Expression {
    const cursor = this.#cursor;
    const { scope, types } = this.#around;
    const { from } = cursor.peek();
    if (types.startsAt(0, scope)) {
      // A temporary, such as `node{x, y}` or `pair<int, int>(x, y)`.
      const callee = { kind: "name", name: types.read().text, variable: undefined, ...this.#since(from) } as const;
      if (!cursor.at("(", "{")) throw new NotUnderstood();
      const args = this.list().items;
      return { kind: "call", callee, args, ...this.#since(from) };
    }
    cursor.take("::");
    let name = cursor.next().text;
    while (cursor.take("::")) name += `::${cursor.next().text}`;
    if (/_cast$|^(?:std::)?get$/.test(name) && cursor.at("<")) cursor.takeTemplateArguments();
    return { kind: "name", name, variable: lookUp(scope, name), ...this.#since(from) };
  }
}
