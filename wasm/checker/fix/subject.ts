// The program that is to be fixed, with all that the kinds of edit need to know of it.

import type { Language } from "../compile/source.ts";
import type { EditKind } from "../report.ts";
import {
  contains,
  type Expression,
  enclosing,
  type FunctionNode,
  isExpression,
  lookUp,
  type Node,
  type NodeOf,
  nodesIn,
  ofKind,
  type Program,
  type Scope,
  type Span,
  textOf,
  type Variable,
} from "../syntax/tree.ts";
import type { Splice } from "../syntax/user-text.ts";
import { type Axes, axesOf } from "./axes.ts";
import type { Candidate, Change } from "./candidate.ts";
import { cellsIn, type LiveCell } from "./cells.ts";
import { namesIn, styleOf } from "./code.ts";
import { type Gap, gapsIn } from "./gaps.ts";
import { counterOf, type Roles, rolesOf, type Search, variablesOf } from "./roles.ts";
import { changeIn } from "./sites.ts";
import { isWritten } from "./usage.ts";

/** A global's first value is not worked out while the program runs. Nor is a constant, or a table of moves. */
function runTimeExpressions(program: Program, { tables }: Roles): Expression[] {
  const isFixed = (variable: Variable): boolean =>
    variable.isStatic || (variable.isConst && variable.value?.kind === "literal") || tables.includes(variable);
  const fixed = [
    ...variablesOf(program)
      .filter(isFixed)
      .map(({ value }) => value),
    ...ofKind(program.nodes, "loop").map(counterOf),
  ].filter((node) => node !== undefined);
  return program.nodes
    .filter(isExpression)
    .filter((node) => enclosing(node, "function") && !fixed.some((value) => contains(value, node)));
}

export class Subject {
  readonly program: Program;
  readonly language: Language;
  readonly roles: Roles;
  readonly gaps: readonly Gap[];
  readonly variables: readonly Variable[];
  /** Those that are worked out while the program runs. Only they can be put behind a switch. */
  readonly expressions: readonly Expression[];
  readonly axes: Axes;
  /** Spaces new code as the student spaces theirs. */
  readonly styled: (code: string) => string;

  constructor(program: Program, language: Language) {
    this.program = program;
    this.language = language;
    this.roles = rolesOf(program);
    this.gaps = gapsIn(program);
    this.variables = variablesOf(program);
    this.expressions = runTimeExpressions(program, this.roles);
    const cells = this.roles.searches.flatMap((search) => this.cellsOf(search));
    this.axes = axesOf(program, this.roles, cells);
    this.styled = styleOf(program.text);
  }

  text(span: Span): string {
    return textOf(this.program, span);
  }

  all<Kind extends Expression["kind"]>(kind: Kind): NodeOf<Kind>[] {
    return ofKind(this.expressions, kind);
  }

  /** Whether every variable that `code` names can be named in `scope`. */
  canName(code: string, scope: Scope): boolean {
    const words = namesIn(code);
    // A role that was not found leaves this word in the code.
    if (words.includes("undefined")) return false;
    return words.every((word) => lookUp(scope, word) || !this.variables.some(({ name }) => name === word));
  }

  /** A list of one candidate, or of none if the schema cannot hold it. The splices must lie inside `node`. */
  edit(kind: EditKind, cost: number, node: Node, ...splices: Splice[]): Candidate[] {
    const change = changeIn(this.program, node, splices);
    return change ? [{ kind, cost, changes: [change] }] : [];
  }

  /** A list of one candidate, or of none if a variable is out of scope. */
  insert(kind: EditKind, cost: number, ...insertions: (readonly [Gap, string])[]): Candidate[] {
    if (!insertions.every(([gap, code]) => this.canName(code, gap.scope))) return [];
    const changes = insertions.map(([gap, code]): Change => ({ how: "insert", gap, code: this.styled(code) }));
    return [{ kind, cost, changes }];
  }

  usesOf(variable: Variable): NodeOf<"name">[] {
    return this.all("name").filter((use) => use.variable === variable);
  }

  writesOf(variable: Variable): NodeOf<"name">[] {
    return this.usesOf(variable).filter((use) => isWritten(this.program, use));
  }

  gapsIn(within: FunctionNode): Gap[] {
    return this.gaps.filter((gap) => gap.function === within);
  }

  isSearch(within: FunctionNode): boolean {
    return this.roles.searches.some((search) => search.function === within);
  }

  isRecursive(within: FunctionNode): boolean {
    return this.roles.searches.some((search) => search.function === within && search.recursiveCalls.length > 0);
  }

  /** Whether it holds a call of a search from outside that search. */
  startsSearch(span: Span): boolean {
    return this.roles.searches.some(({ firstCalls }) => firstCalls.some((call) => contains(span, call)));
  }

  /** The gaps that run once for each case: in the loop over the cases, or in a function that is no search. */
  get caseGaps(): Gap[] {
    const { caseLoop } = this.roles;
    return this.gaps.filter(({ loop, owner, function: within }) => {
      const startsSearch = this.startsSearch(owner);
      if (caseLoop && contains(within, caseLoop)) return loop === caseLoop && (owner === caseLoop.body || startsSearch);
      const isHelper = within.parameters.length >= 2 && !startsSearch && !this.isSearch(within);
      return !loop && !this.isRecursive(within) && !isHelper && (owner === within.body || startsSearch);
    });
  }

  /** 0 and 1, or `false` and `true`, as suits a value of this type. */
  truthValues(base: string): readonly [string, string] {
    const hasBool = this.language === "c++" || this.program.text.includes("stdbool");
    return base === "bool" && hasBool ? ["false", "true"] : ["0", "1"];
  }

  /** What a function returns for "no" and for "yes", if it returns a value. */
  #resultsOf({ returns, body }: FunctionNode): readonly [string, string] | undefined {
    if (returns.base === "void") return undefined;
    if (returns.base !== "?") return this.truthValues(returns.base);
    const returnsValue = ofKind(nodesIn(body), "return").some(({ value }) => value);
    return returnsValue ? this.truthValues("bool") : undefined;
  }

  /** The statement with which a function says that it found nothing. */
  failureOf(within: FunctionNode): string {
    const results = this.#resultsOf(within);
    return results ? `return ${results[0]};` : "return;";
  }

  /** The statement with which it says that it found a path. A function that returns no value has none. */
  successOf(within: FunctionNode): string | undefined {
    const results = this.#resultsOf(within);
    return results && `return ${results[1]};`;
  }

  cellsOf(search: Search): LiveCell[] {
    return cellsIn(this.program, search, this.roles.tables);
  }

  /** The gaps of a search at which a cell's names stand for it. */
  gapsFor(search: Search, { live, isHere }: LiveCell): Gap[] {
    return this.gapsIn(search.function).filter(({ offset, owner, previous }) =>
      isHere ? owner === search.function.body : offset >= live.from && (offset <= live.to || previous?.to === live.to),
    );
  }
}
