// Parses the C and C++ that students write: declarations and statements. What it does not know, it steps over.
//
// The editor's grammar, @lezer/cpp, is made for colouring text. It reads `x < 0 || x > n` as `(x < 0 || x) > n`, and
// fails on `~scanf(...)` and on macros such as `REP(i, n)`. An edit needs the true structure, and the names in scope.
import { ExpressionParser, type Surroundings } from "./expression-parser.ts";
import { Cursor, NotUnderstood, tokenize } from "./tokens.ts";
import {
  childrenOf,
  type Expression,
  type FunctionNode,
  type Macro,
  type Node,
  type NodeOf,
  nodesIn,
  type Program,
  type Scope,
  type Statement,
  type Type,
  type Variable,
} from "./tree.ts";
import { type TypeName, TypeReader, UNKNOWN } from "./types.ts";

const INT: TypeName = { type: { base: "int", rank: 0 }, text: "int", isConst: false, isStatic: false };

class Parser implements Surroundings {
  readonly cursor: Cursor;
  readonly types: TypeReader;
  readonly macros: ReadonlyMap<string, Macro>;
  readonly structs = new Map<string, readonly Variable[]>();
  readonly top: Node[] = [];
  scope: Scope;
  readonly #expressions: ExpressionParser;
  /** The variable whose value is being read, which gives a lambda its name. */
  #declaring = "";

  constructor(text: string) {
    const { tokens, macros } = tokenize(text);
    this.macros = macros;
    this.cursor = new Cursor(tokens);
    this.types = new TypeReader(this.cursor, macros);
    this.#expressions = new ExpressionParser(this);
    while (!this.cursor.done) this.#orSkip(() => this.#outerDeclaration("global", (parseBody) => parseBody()));
  }

  /** If `parse` fails, goes on after the next `;` or `{...}`. */
  #orSkip<T>(parse: () => T): T | undefined {
    const { cursor, scope } = this;
    const start = cursor.position;
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
    }
    [cursor.position, this.scope] = [start, scope];
    for (let depth = 0; !cursor.done; ) {
      if (cursor.at("}") && depth === 0 && cursor.position > start) break;
      const { text } = cursor.next();
      depth += "({".includes(text) ? 1 : ")}".includes(text) ? -1 : 0;
      if (depth <= 0 && (text === ";" || text === "}")) break;
    }
    return undefined;
  }

  /** Variables that `parse` declares are gone after it. */
  #inScope<T>(parse: () => T): T {
    const outer = this.scope;
    const result = parse();
    this.scope = outer;
    return result;
  }

  /** A declaration outside any function. A method may use a later field, so `schedule` says when to parse its body. */
  #outerDeclaration(place: "global" | "field", schedule: (parseBody: () => void) => void): void {
    const { cursor } = this;
    if (cursor.take("public", "private", "protected")) cursor.expect(":");
    else if (cursor.take("template")) cursor.takeTemplateArguments();
    else if (cursor.at("using", "typedef")) this.#alias();
    else if (cursor.take("namespace")) while (cursor.next().text !== "{");
    else if (!cursor.take(";", "}")) this.#functionOrVariables(place, schedule);
  }

  #functionOrVariables(place: "global" | "field", schedule: (parseBody: () => void) => void): void {
    const { cursor, scope } = this;
    const { from } = cursor.peek();
    const typeName = this.#typeName();
    const start = cursor.position;
    while (cursor.take("*", "&"));
    let name = cursor.at("(") ? typeName.text : cursor.next().text;
    while (cursor.take("::")) name = cursor.next().text;
    if (name === "operator") throw new NotUnderstood();
    const open = cursor.position;
    if (cursor.at("(")) cursor.skipGroup();
    if (cursor.position === open || !cursor.at("{", "const", ":", "noexcept")) {
      const isPrototype = cursor.position > open && typeName.type.rank === 0 && !this.structs.has(typeName.type.base);
      if (isPrototype) throw new NotUnderstood();
      cursor.position = start;
      const variables = this.#variables(typeName, place);
      // The members of a struct that is defined here are nodes of their own, so this one begins after them.
      const definesStruct = (this.top.at(-1)?.from ?? -1) > from;
      const begins = definesStruct ? (variables[0]?.from ?? cursor.end) : from;
      this.top.push({ kind: "declaration", variables, from: begins, to: cursor.end, scope });
      return;
    }
    while (!cursor.at("{")) cursor.skipGroup();
    cursor.skipGroup();
    schedule(() => {
      const after = cursor.position;
      cursor.position = open;
      this.#orSkip(() => this.top.push(this.#function(from, name, typeName.type)));
      cursor.position = after;
    });
  }

  #alias(): void {
    const { cursor, types } = this;
    if (cursor.take("using")) {
      const name = cursor.next().text;
      cursor.expect("=");
      types.named.set(name, types.read().type);
    } else {
      cursor.expect("typedef");
      const typeName = this.#typeName();
      const { name, type } = this.#inScope(() => this.#declare(typeName, "global"));
      types.named.set(name, type);
    }
    cursor.expect(";");
  }

  /** A type, which may define a struct. */
  #typeName(): TypeName {
    const { cursor } = this;
    if (!cursor.at("struct", "class") || (cursor.peek(1).text !== "{" && cursor.peek(2).text !== "{")) {
      return this.types.read();
    }
    const keyword = cursor.next();
    const name = cursor.at("{") ? `struct at ${keyword.from}` : cursor.next().text;
    const type = { base: name, rank: 0 };
    this.types.named.set(name, type);
    cursor.expect("{");
    this.#inScope(() => {
      const [outer, bodies, fields]: [Scope, (() => void)[], Variable[]] = [this.scope, [], []];
      while (!cursor.done && !cursor.take("}")) {
        this.#orSkip(() => this.#outerDeclaration("field", (parseBody) => bodies.push(parseBody)));
      }
      for (let link = this.scope; link && link !== outer; link = link.outer) fields.unshift(link.variable);
      this.structs.set(name, fields);
      for (const parseBody of bodies) parseBody();
    });
    return { ...INT, type, text: name };
  }

  /** One name, with its stars and its sizes. */
  #declare({ type, text, isConst, isStatic }: TypeName, place: Variable["place"]): Variable {
    const { cursor } = this;
    let { rank } = type;
    while (cursor.at("*", "&", "&&", "const")) if (cursor.next().text === "*") rank++;
    if (cursor.peek().kind !== "word" && place !== "parameter") throw new NotUnderstood();
    const { text: name, from, to } = cursor.peek().kind === "word" ? cursor.next() : { ...cursor.peek(), text: "" };
    const sizes: Expression[] = [];
    for (; cursor.take("["); cursor.expect("]")) {
      rank++;
      if (!cursor.at("]")) sizes.push(this.#expressions.expression());
    }
    const variable = { name, type: { ...type, rank }, typeName: text, place, isConst, isStatic, sizes, from, to };
    this.scope = { variable, outer: this.scope };
    return variable;
  }

  /** The rest of a declaration, up to its `;`. In a range loop, up to its `:`. */
  #variables(typeName: TypeName, place: Variable["place"]): Variable[] {
    const { cursor } = this;
    const variables: Variable[] = [];
    while (!cursor.take(";", ":")) {
      if (variables.length > 0) cursor.expect(",");
      if (cursor.at("&") && cursor.peek(1).text === "[") cursor.next();
      if (cursor.take("[")) {
        do variables.push(this.#declare({ ...typeName, type: UNKNOWN }, place));
        while (cursor.take(","));
        cursor.expect("]");
      } else {
        variables.push(this.#declare(typeName, place));
      }
      const variable = variables.at(-1) as Variable;
      this.#declaring = variable.name;
      if (cursor.take("=")) variable.value = this.#expressions.argument();
      else if (cursor.at("(", "{")) variable.value = this.#expressions.list();
    }
    return variables;
  }

  /** From the parameters on. */
  #function(from: number, name: string, declared: Type): FunctionNode {
    const { cursor, scope } = this;
    return this.#inScope(() => {
      const parameters: Variable[] = [];
      for (let open = cursor.take("("); open && !cursor.take(")"); cursor.take(",")) {
        const start = cursor.position;
        parameters.push(this.#declare(this.types.read(), "parameter"));
        if (cursor.take("=")) this.#expressions.argument();
        if (cursor.position === start) throw new NotUnderstood();
      }
      const returns = cursor.take("->") ? this.types.read().type : declared;
      while (!cursor.at("{")) cursor.skipGroup();
      const body = this.#block();
      const named = parameters.filter((parameter) => parameter.name !== "");
      return { kind: "function", name, returns, parameters: named, body, from, to: cursor.end, scope };
    });
  }

  lambda(from: number): FunctionNode {
    const name = this.#declaring;
    // `function<bool(int, int)>` names the result first.
    const result = this.scope?.variable.typeName.split(" ")[1];
    return this.#function(from, name, result ? { base: result, rank: 0 } : UNKNOWN);
  }

  #block(): NodeOf<"block"> {
    const { cursor, scope } = this;
    const { from } = cursor.peek();
    cursor.expect("{");
    return this.#inScope(() => {
      const body: Statement[] = [];
      while (!cursor.take("}")) body.push(this.#statement());
      return { kind: "block", body, scopeAtEnd: this.scope, from, to: cursor.end, scope };
    });
  }

  #statement(): Statement {
    const { cursor, scope } = this;
    if (cursor.done) throw new NotUnderstood();
    const { from } = cursor.peek();
    const parts = this.#orSkip(() => this.#statementParts()) ?? { kind: "other_statement" };
    return { ...parts, from, to: cursor.end, scope } as Statement;
  }

  #condition(): Expression {
    this.cursor.expect("(");
    const test = this.#expressions.expression();
    this.cursor.expect(")");
    return test;
  }

  /** An expression, if there is one, and then `end`. */
  #until(end: string): Expression | undefined {
    const expression = this.cursor.at(end) ? undefined : this.#expressions.expression();
    this.cursor.expect(end);
    return expression;
  }

  #statementParts(): Partial<Statement> {
    const { cursor } = this;
    const [first, second] = [cursor.peek(), cursor.peek(1)];
    if (cursor.at("{")) return this.#block();
    if (cursor.take(";")) return { kind: "empty" };
    if (cursor.take("if")) {
      const [test, yes] = [this.#condition(), this.#statement()];
      return { kind: "if", test, yes, no: cursor.take("else") ? this.#statement() : undefined };
    }
    if (cursor.take("while")) return { kind: "loop", test: this.#condition(), body: this.#statement() };
    if (cursor.take("switch")) return { kind: "switch", test: this.#condition(), body: this.#statement() };
    if (cursor.take("do")) {
      const body = this.#statement();
      cursor.expect("while");
      return { kind: "loop", body, test: this.#until(";") };
    }
    if (cursor.take("for")) return this.#inScope(() => this.#forLoop());
    if (/^for\b/.test(this.macros.get(first.text)?.text ?? "")) return this.#inScope(() => this.#macroLoop());
    if (cursor.take("return")) return { kind: "return", value: this.#until(";") };
    if (cursor.take("break", "continue")) {
      cursor.expect(";");
      return { kind: first.text as "break" | "continue" };
    }
    if (cursor.at("case", "default") || (first.kind === "word" && second.text === ":")) {
      while (cursor.next().text !== ":");
      return { kind: "label" };
    }
    if (cursor.at("goto", "using", "typedef", "delete")) throw new NotUnderstood();
    if (this.types.startsAt(0, this.scope) || (first.kind === "word" && second.kind === "word")) {
      return { kind: "declaration", variables: this.#variables(this.#typeName(), "local") };
    }
    return { kind: "expression", expression: this.#until(";") };
  }

  #forLoop(): Partial<Statement> {
    this.cursor.expect("(");
    const start = this.#statement();
    if (start.kind === "other_statement") throw new NotUnderstood();
    if (this.cursor.peek(-1).text === ":")
      return { kind: "loop", start, range: this.#until(")"), body: this.#statement() };
    return { kind: "loop", start, test: this.#until(";"), step: this.#until(")"), body: this.#statement() };
  }

  /** Such as `REP(i, n)`, whose first argument is the counter. */
  #macroLoop(): Partial<Statement> {
    const { cursor } = this;
    const declares = /^for\s*\(\s*(?:register\s+)?int\b/.test(this.macros.get(cursor.next().text)?.text ?? "");
    if (!cursor.at("(")) return { kind: "loop", body: this.#statement() };
    const open = cursor.position++;
    if (declares) this.#declare(INT, "local");
    cursor.position = open;
    return { kind: "loop", range: this.#expressions.list(), body: this.#statement() };
  }
}

/** `text` must be plain code: see `parseUserText` for what a user pasted. It never fails. */
export function parse(text: string): Program {
  const { top: found, structs, macros } = new Parser(text);
  // A struct that is declared inside a function is a part of that function.
  const top = found
    .filter((node) => !found.some((other) => other.kind === "function" && other.from < node.from && node.to < other.to))
    .sort((a, b) => a.from - b.from);
  const nodes = top.flatMap(nodesIn);
  for (const node of nodes) for (const child of childrenOf(node)) child.parent = node;
  return { text, top, nodes, structs, macros };
}
