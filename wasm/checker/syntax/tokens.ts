// Splits a program into tokens, and reads its macros.
import type { Macro, Span } from "./tree.ts";

export interface Token extends Span {
  readonly kind: "word" | "number" | "char" | "string" | "symbol" | "end";
  readonly text: string;
}

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[\s\S]*?\*/)`,
    String.raw`(?<directive>#(?:\\[ \t]*\n|.)*)`,
    String.raw`(?<string>"(?:[^"\\\n]|\\.)*")`,
    String.raw`(?<char>'(?:[^'\\\n]|\\.)*')`,
    String.raw`(?<number>\.?\d[\w.]*)`,
    String.raw`(?<word>[\p{L}_$][\p{L}\d_$]*)`,
    String.raw`(?<symbol><<=?|>>=?|\+\+|--|->|::|&&|\|\||[-+*/%&|^<>=!]=|[^\s\\])`,
  ].join("|"),
  "gu",
);

export function tokenize(text: string): { tokens: Token[]; macros: Map<string, Macro> } {
  const tokens: Token[] = [];
  const macros = new Map<string, Macro>();
  for (const { 0: found, index: from, groups = {} } of text.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    if (kind === "directive") {
      const [, head = "", name, list, body = ""] =
        /^(#\s*define\s+(\w+)(?:\(([^)]*)\))?\s*)([\s\S]*?)\s*(?:\/[/*][\s\S]*)?$/.exec(found) ?? [];
      const [start, parameters] = [from + head.length, list?.split(",").map((each) => each.trim())];
      if (name) macros.set(name, { from: start, to: start + body.length, parameters, text: body });
    } else if (kind !== "comment") {
      // A macro that is only another name, such as `sf` for `scanf`, is read as that name.
      const alias = macros.get(found);
      const meant = alias && !alias.parameters && /^[A-Za-z_]\w*$/.test(alias.text) ? alias.text : found;
      tokens.push({ kind: kind as Token["kind"], text: meant, from, to: from + found.length });
    }
  }
  return { tokens, macros };
}

/** The parser met something that it does not know. It then steps over that statement. */
export class NotUnderstood extends Error {}

/** A place in a list of tokens. */
export class Cursor {
  position = 0;
  readonly #tokens: readonly Token[];
  readonly #end: Token;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
    const last = tokens.at(-1)?.to ?? 0;
    this.#end = { kind: "end", text: "", from: last, to: last };
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.position + ahead] ?? this.#end;
  }

  get done(): boolean {
    return this.position >= this.#tokens.length;
  }

  /** The end of the last token that was taken. */
  get end(): number {
    return this.peek(-1).to;
  }

  next(): Token {
    if (this.done) throw new NotUnderstood();
    this.position++;
    return this.peek(-1);
  }

  at(...texts: string[]): boolean {
    return texts.includes(this.peek().text);
  }

  /** Takes the next token if it is one of these. */
  take(...texts: string[]): boolean {
    const found = this.at(...texts);
    if (found) this.position++;
    return found;
  }

  expect(text: string): void {
    if (!this.take(text)) throw new NotUnderstood();
  }

  /** Takes one token; or, at an opening bracket, all up to its closing one. */
  skipGroup(): void {
    let depth = 0;
    do {
      if (this.at("(", "[", "{")) depth++;
      if (this.at(")", "]", "}")) depth--;
      this.next();
    } while (depth > 0);
  }

  /** Takes `<...>`, and gives the tokens inside. */
  takeTemplateArguments(): Token[] {
    const start = this.position;
    let depth = 0;
    do {
      if (this.at(";", "{")) throw new NotUnderstood();
      depth += this.at("<") ? 1 : this.at(">") ? -1 : this.at(">>") ? -2 : 0;
      this.skipGroup();
    } while (depth > 0);
    return this.#tokens.slice(start + 1, this.position - 1);
  }
}
