// Reads the names of types, and works out the type of an expression.
import type { Cursor } from "./tokens.ts";
import { calleeOf, type Expression, lookUp, type Macro, ofKind, type Program, type Scope, type Type } from "./tree.ts";

export const UNKNOWN: Type = { base: "?", rank: 0 };
const scalar = (base: string): Type => ({ base, rank: 0 });

const words = (text: string): Set<string> => new Set(text.split(" "));
const QUALIFIERS = words("const constexpr static inline extern register volatile mutable virtual explicit typename");
const INTEGER = /^(?:int|long|short|signed|unsigned|size_t|_?_int\d+|u?int\d+_t)$/;
const BUILT_IN = words("char bool _Bool void auto float double FILE string");
const SEQUENCES = words("vector array deque bitset");
const TEMPLATES = new Set([
  ...SEQUENCES,
  ...words("pair tuple map set multiset unordered_map unordered_set queue priority_queue stack list function"),
]);

export interface TypeName {
  readonly type: Type;
  readonly text: string;
  readonly isConst: boolean;
  readonly isStatic: boolean;
}

/** Knows which names are types. C cannot be parsed without that: `a < b && c > d` might be a template. */
export class TypeReader {
  readonly named = new Map<string, Type>();
  readonly #cursor: Cursor;

  constructor(cursor: Cursor, macros: ReadonlyMap<string, Macro>) {
    this.#cursor = cursor;
    for (const [name, { text, parameters }] of macros) {
      const parts = text.match(/\w+/g) ?? [];
      const isType = parts.some((part) => INTEGER.test(part) || BUILT_IN.has(part)) && /^[\w\s<>,:]+$/.test(text);
      if (isType && !parameters) this.named.set(name, this.#typeOf(parts));
    }
  }

  #typeOf(parts: readonly string[]): Type {
    const start = parts.findIndex((part) => !SEQUENCES.has(part) && part !== "std");
    const [first = "", rank] = [parts[start], parts.slice(0, start).filter((part) => part !== "std").length];
    const element =
      this.named.get(first) ??
      (first === "string"
        ? { base: "char", rank: 1 }
        : scalar(INTEGER.test(first) ? (parts.includes("char") ? "char" : "int") : first.replace("_Bool", "bool")));
    return { base: element.base, rank: element.rank + rank };
  }

  /** Whether a type begins this many tokens ahead. */
  startsAt(ahead: number, scope: Scope): boolean {
    if (this.#cursor.peek(ahead).text === "std") return this.startsAt(ahead + 2, undefined);
    const [{ text }, next] = [this.#cursor.peek(ahead), this.#cursor.peek(ahead + 1).text];
    if (lookUp(scope, text) || next === "::") return false;
    if (TEMPLATES.has(text) && next === "<") return true;
    const isKeyword = QUALIFIERS.has(text) || INTEGER.test(text) || BUILT_IN.has(text) || text === "struct";
    return isKeyword || this.named.has(text);
  }

  /** Takes a type, without the `*` or `&` that belongs to each variable. A type that is left out is `int`. */
  read(): TypeName {
    const cursor = this.#cursor;
    const [parts, qualifiers]: [string[], string[]] = [[], []];
    for (let token = cursor.peek(); token.kind === "word"; token = cursor.peek()) {
      const continues =
        parts.every((part) => INTEGER.test(part)) && /^(?:int|long|short|char|double)$/.test(token.text);
      if (QUALIFIERS.has(token.text) || token.text === "struct") qualifiers.push(cursor.next().text);
      else if (continues) parts.push(cursor.next().text);
      else if (parts.length > 0 || !(this.startsAt(0, undefined) || this.#isOtherType())) break;
      else {
        do {
          parts.push(cursor.next().text);
          const inside = cursor.at("<") ? cursor.takeTemplateArguments() : [];
          parts.push(...inside.filter(({ kind }) => kind === "word").map(({ text }) => text));
        } while (cursor.take("::"));
      }
    }
    return {
      type: parts.length > 0 ? this.#typeOf(parts) : scalar("int"),
      text: parts.filter((part) => part !== "std").join(" "),
      isConst: qualifiers.some((word) => word.startsWith("const")),
      isStatic: qualifiers.includes("static"),
    };
  }

  /** A name that is followed by another must be a type, such as `ifstream in`. */
  #isOtherType(): boolean {
    const next = this.#cursor.peek(1);
    return next.kind === "word" || next.text === "&" || this.#cursor.at("std");
  }
}

export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];
export const isAssignment = (operator: string): boolean => operator.endsWith("=") && !COMPARISONS.includes(operator);
export const isLogical = (operator: string): boolean => operator === "&&" || operator === "||";

export function typeOf(program: Program, node: Expression): Type {
  switch (node.kind) {
    case "name": {
      const { variable } = node;
      if (variable?.type.base === "auto") return variable.value ? typeOf(program, variable.value) : UNKNOWN;
      return variable?.type ?? (/^\d+$/.test(program.macros.get(node.name)?.text ?? "") ? scalar("int") : UNKNOWN);
    }
    case "literal":
      return node.type === "string" ? { base: "char", rank: 1 } : scalar(node.type === "number" ? "int" : node.type);
    case "prefix":
    case "postfix": {
      const { base, rank } = typeOf(program, node.operand);
      if (node.operator.text === "!") return scalar("bool");
      if (node.operator.text === "*") return rank > 0 ? { base, rank: rank - 1 } : UNKNOWN;
      return { base, rank: node.operator.text === "&" ? rank + 1 : rank };
    }
    case "binary": {
      const { text } = node.operator;
      if (COMPARISONS.includes(text) || isLogical(text)) return scalar("bool");
      const [left, right] = [typeOf(program, node.left), typeOf(program, node.right)];
      if (text === ",") return right;
      if (isAssignment(text) || !isScalar(left)) return left;
      return isScalar(right) ? scalar("int") : UNKNOWN;
    }
    case "conditional":
      return typeOf(program, node.yes);
    case "call": {
      const name = calleeOf(node);
      const own = ofKind(program.nodes, "function").find((each) => each.name === name);
      return own?.returns ?? (/^(?:f?abs|min|max|scanf|getchar|size|strlen)$/.test(name) ? scalar("int") : UNKNOWN);
    }
    case "index": {
      const { base, rank } = typeOf(program, node.array);
      return rank > 0 ? { base, rank: rank - 1 } : UNKNOWN;
    }
    case "member": {
      const { base } = typeOf(program, node.object);
      if (base === "pair" && /^(?:first|second)$/.test(node.name)) return scalar("int");
      return program.structs.get(base)?.find(({ name }) => name === node.name)?.type ?? UNKNOWN;
    }
    case "brackets":
      return typeOf(program, node.inner);
    default:
      return UNKNOWN;
  }
}

/** A number, a character or a truth value. */
export const isScalar = ({ base, rank }: Type): boolean => rank === 0 && /^(?:int|char|bool)$/.test(base);
export const isInteger = ({ base, rank }: Type): boolean => rank === 0 && base === "int";
export const sameType = (a: Type, b: Type): boolean => a.base === b.base && a.rank === b.rank;
