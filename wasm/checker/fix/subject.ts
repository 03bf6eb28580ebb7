// The program that is to be fixed, with all that the kinds of edit need to know of it.
import type { Language } from "../compile/source.ts";
import type { EditKind } from "../report.ts";
import {
  ancestorsOf,
  contains,
  type Expression,
  enclosing,
  type FunctionNode,
  isExpression,
  isStatement,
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
import { type Gap, gapsIn } from "./gaps.ts";
import {
  type Cell,
  cellPassed,
  counterOf,
  elementsIn,
  type Roles,
  rolesOf,
  type Search,
  variablesOf,
} from "./roles.ts";
import { edit, isWritten } from "./sites.ts";

/** A cell that a function works on, and the part of the function in which its names stand for that cell. */
export interface LiveCell extends Cell {
  readonly live: Span;
  /** Whether it is the cell that the dog is on, and not the next one. */
  readonly isHere: boolean;
}

export class Subject {
  readonly program: Program;
  readonly language: Language;
  readonly roles: Roles;
  readonly gaps: readonly Gap[];
  readonly variables: readonly Variable[];
  /** Those that are worked out while the program runs. A global's first value is not, nor is a table of moves. */
  readonly expressions: readonly Expression[];
  readonly axes: Axes;
  readonly #isCramped: boolean;
  readonly #joinsIf: boolean;

  constructor(program: Program, language: Language) {
    this.program = program;
    this.language = language;
    this.roles = rolesOf(program);
    this.gaps = gapsIn(program);
    this.variables = variablesOf(program);
    const isFixed = (variable: Variable): boolean =>
      variable.isStatic ||
      (variable.isConst && variable.value?.kind === "literal") ||
      this.roles.tables.includes(variable);
    const fixed = [
      ...this.variables.filter(isFixed).map(({ value }) => value),
      ...ofKind(program.nodes, "loop").map(counterOf),
    ].filter((node) => node !== undefined);
    this.expressions = program.nodes
      .filter(isExpression)
      .filter((node) => enclosing(node, "function") && !fixed.some((value) => contains(value, node)));
    this.axes = axesOf(
      program,
      this.roles,
      this.roles.searches.flatMap((search) => this.cellsOf(search)),
    );
    const count = (pattern: RegExp): number => program.text.match(pattern)?.length ?? 0;
    this.#isCramped = count(/\w==?[\w']/g) > count(/\w ==? [\w']/g);
    this.#joinsIf = count(/\bif\(/g) > count(/\bif \(/g);
  }

  text(span: Span): string {
    return textOf(this.program, span);
  }

  all<Kind extends Expression["kind"]>(kind: Kind): NodeOf<Kind>[] {
    return ofKind(this.expressions, kind);
  }

  /** Spaces new code as the student spaces theirs. Write it with a space on both sides of each operator. */
  styled(code: string): string {
    const joined = this.#joinsIf ? code.replace(/\b(if|while) \(/g, "$1(") : code;
    if (!this.#isCramped) return joined;
    return joined.replace(/("[^"]*"|'[^']*')| ?([-+*%<>=!&|]{1,2}|,) /g, (_, literal, operator) => literal ?? operator);
  }

  /** Whether every variable that `code` names can be named in `scope`. */
  canName(code: string, scope: Scope): boolean {
    const words: string[] = code.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<![\w.]|->)[A-Za-z_]\w*/g) ?? [];
    // A role that was not found leaves this word in the code.
    if (words.includes("undefined")) return false;
    return words.every((word) => lookUp(scope, word) || !this.variables.some(({ name }) => name === word));
  }

  edit(kind: EditKind, cost: number, node: Node, ...splices: Splice[]): Candidate[] {
    return edit(this.program, kind, cost, node, ...splices);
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

  /** The gaps that run once for each case: in the loop over the cases, or in a function that is no search. */
  get caseGaps(): Gap[] {
    const { caseLoop, searches } = this.roles;
    return this.gaps.filter(({ loop, owner, function: within }) => {
      const startsSearch = searches.some(({ firstCalls }) => firstCalls.some((call) => contains(owner, call)));
      if (caseLoop && contains(within, caseLoop)) return loop === caseLoop && (owner === caseLoop.body || startsSearch);
      const isRecursive = searches.some((each) => each.function === within && each.recursiveCalls.length > 0);
      const isHelper =
        within.parameters.length >= 2 && !startsSearch && !searches.some((each) => each.function === within);
      return !loop && !isRecursive && !isHelper && (owner === within.body || startsSearch);
    });
  }

  /** 0 and 1, or `false` and `true`, as suits a value of this type. */
  truthValues(base: string): readonly [string, string] {
    return base === "bool" && (this.language === "c++" || this.program.text.includes("stdbool"))
      ? ["false", "true"]
      : ["0", "1"];
  }

  /** The statement with which a function says that it found nothing. */
  failureOf({ returns, body }: FunctionNode): string {
    const returnsValue = ofKind(nodesIn(body), "return").some(({ value }) => value);
    if (returns.base === "void" || (returns.base === "?" && !returnsValue)) return "return;";
    return `return ${this.truthValues(returns.base === "?" ? "bool" : returns.base)[0]};`;
  }

  cellsOf(search: Search): LiveCell[] {
    const { function: within, here, recursiveCalls } = search;
    const seen = [
      ...elementsIn(within, this.roles.tables).map(({ node, row, col }) => ({
        node,
        row: this.text(row),
        col: this.text(col),
      })),
      ...recursiveCalls.flatMap((node) => {
        const cell = cellPassed(this.program, search, node);
        return cell ? { node, ...cell } : [];
      }),
    ];
    const cells = new Map<string, LiveCell>();
    const keyOf = ({ row, col }: Cell): string => `${row},${col}`.replace(/\s/g, "");
    if (here) cells.set(keyOf(here), { ...here, live: within.body, isHere: true });
    for (const { node, row, col } of seen) {
      const statements = ancestorsOf(node)
        .filter(isStatement)
        .filter((each) => contains(within.body, each));
      const region = statements.find(({ kind }) => kind === "loop") ?? statements.at(-2) ?? within.body;
      // The names stand for the cell only once both are set.
      const sets = nodesIn(region).filter((each) =>
        each.kind === "declaration"
          ? each.variables.some(({ name }) => name === row || name === col)
          : isExpression(each) && [row, col].includes(this.text(each)) && isWritten(this.program, each),
      );
      const from = Math.max(region.from, ...sets.filter(({ to }) => to <= node.from).map(({ to }) => to));
      const hasEffect = /\+\+|--/.test(row + col);
      if (!cells.has(keyOf({ row, col })) && !hasEffect)
        cells.set(keyOf({ row, col }), { row, col, live: { from, to: region.to }, isHere: false });
    }
    return [...cells.values()];
  }

  /** The gaps of a search at which a cell's names stand for it. */
  gapsFor(search: Search, { live, isHere }: LiveCell): Gap[] {
    return this.gapsIn(search.function).filter(({ offset, owner, previous }) =>
      isHere ? owner === search.function.body : offset >= live.from && (offset <= live.to || previous?.to === live.to),
    );
  }
}
