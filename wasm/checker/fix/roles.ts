// Guesses which names in a program stand for N, M, T, the map, S, D and the search. An inserted statement is written in
// these names. A wrong guess does no harm, since every edit is tested.
import {
  ancestorsOf,
  calleeOf,
  contains,
  type Expression,
  enclosing,
  type FunctionNode,
  type Node,
  type NodeOf,
  nodesIn,
  numberOf,
  ofKind,
  type Program,
  rootOf,
  textOf,
  type Variable,
} from "../syntax/tree.ts";
import { isInteger, isScalar, typeOf } from "../syntax/types.ts";
import { hasOperator, isCondition, isStreaming, isWritten, operatorOf } from "./usage.ts";

/** The code of a row and a column, such as `nx` and `ny`. */
export interface Cell {
  readonly row: string;
  readonly col: string;
}

/** A function that walks the board: it calls itself, or it reads a table of moves. */
export interface Search {
  readonly function: FunctionNode;
  /** Its calls of itself, and the calls that start it. */
  readonly recursiveCalls: readonly NodeOf<"call">[];
  readonly firstCalls: readonly NodeOf<"call">[];
  /** Where the dog is, in its parameters. */
  readonly here: Cell | undefined;
  /** The variables that may count its moves. */
  readonly counters: readonly string[];
}

export interface Roles {
  /** What reads `N M T`, and the loop around that. */
  readonly header: Expression | undefined;
  readonly headerNames: readonly string[];
  readonly caseLoop: NodeOf<"loop"> | undefined;
  readonly rows: string | undefined;
  readonly cols: string | undefined;
  readonly time: string | undefined;
  readonly grid: Variable | undefined;
  /** Arrays of the four moves, such as `dx` and `dy`. */
  readonly tables: readonly Variable[];
  readonly start: Cell | undefined;
  readonly door: Cell | undefined;
  readonly searches: readonly Search[];
  /** Variables that may record that a path was found. */
  readonly flags: readonly Variable[];
}

/** The counter of a macro such as `REP(i, n)`, which that macro may declare. */
export const counterOf = ({ range }: NodeOf<"loop">): Expression | undefined =>
  range?.kind === "list" && range.items[0]?.kind === "name" && range.items[0].variable?.from === range.items[0].from
    ? range.items[0]
    : undefined;

export const variablesOf = ({ nodes }: Program): Variable[] =>
  nodes.flatMap((node) => {
    if (node.kind === "loop") return (counterOf(node) as NodeOf<"name"> | undefined)?.variable ?? [];
    return node.kind === "declaration" ? node.variables : node.kind === "function" ? node.parameters : [];
  });

export const isPlainInt = ({ type }: Variable): boolean => type.base === "int" && type.rank === 0;

/** The numbers of a list, however it is nested. */
export const entriesOf = (node: Expression): Expression[] =>
  node.kind === "list" ? node.items.flatMap(entriesOf) : [node];

/** A list of small numbers, not all 0. A 2 is allowed, since it may be the slip. */
/** Room for eight moves, with two numbers each. */
const LONGEST_TABLE = 16;

function isTable({ value }: Variable): boolean {
  const numbers = value?.kind === "list" ? entriesOf(value).map(numberOf) : [];
  return (
    numbers.length >= 3 &&
    numbers.length <= LONGEST_TABLE &&
    numbers.some(Boolean) &&
    numbers.every((each) => each !== undefined && Math.abs(each) <= 2)
  );
}

/** What `scanf` or a run of `cin >>` reads into. */
export function targetsOf(program: Program, node: Node): Expression[] {
  if (isStreaming(program, node))
    return operatorOf(node) === ">>" ? [...targetsOf(program, node.left), node.right] : [];
  if (node.kind !== "call" || !/^scanf(?:_s)?$/.test(calleeOf(node))) return [];
  return node.args.slice(1).map((arg) => (arg.kind === "prefix" && operatorOf(arg) === "&" ? arg.operand : arg));
}

/** The uses of two indexes, such as `vis[nx][ny]`, apart from tables of moves. */
export function elementsIn(
  node: Node,
  tables: readonly Variable[],
): { node: NodeOf<"index">; row: Expression; col: Expression }[] {
  return ofKind(nodesIn(node), "index").flatMap((each) =>
    each.array.kind === "index" && !tables.includes(rootOf(each) as Variable)
      ? { node: each, row: each.array.index, col: each.index }
      : [],
  );
}

/** The row and the column that a struct or a pair holds. */
function fieldsOf(program: Program, code: string, base: string): Cell | undefined {
  const [row, col] = base === "pair" ? ["first", "second"] : (program.structs.get(base) ?? []).map(({ name }) => name);
  return row && col ? { row: `${code}.${row}`, col: `${code}.${col}` } : undefined;
}

/** The limits of the two loops in which it looks for S. A class has its own names for N and M. */
function sizesScanned(program: Program): string[] {
  const letter = ofKind(program.nodes, "literal").find(({ text }) => text === "'S'");
  const loops = letter ? ofKind(ancestorsOf(letter), "loop").slice(0, 2).reverse() : [];
  const limits = loops.flatMap(({ test }) =>
    test?.kind === "binary" && test.right.kind === "name" ? test.right.name : [],
  );
  return new Set(limits).size === 2 ? limits : [];
}

/** What runs when the program meets this letter: the body of an `if` that tests for it alone, or what follows its `case`. */
function branchFor(program: Program, node: Node, letter: "S" | "D"): Node[] {
  if (node.kind === "if") {
    const tested = textOf(program, node.test).match(/'[SD]'/g) ?? [];
    return tested.length === 1 && tested[0] === `'${letter}'` ? [node.yes] : [];
  }
  const isCase = node.kind === "label" && textOf(program, node).includes(`'${letter}'`);
  return isCase && node.parent?.kind === "block" ? node.parent.body.filter(({ from }) => from > node.from) : [];
}

/** What is assigned where the program meets this letter. */
function recordedAt(program: Program, letter: "S" | "D"): Cell | undefined {
  for (const branch of program.nodes.map((node) => branchFor(program, node, letter))) {
    const [first, second] = ofKind(branch.flatMap(nodesIn), "binary")
      .filter((each) => operatorOf(each) === "=" && each.right.kind !== "literal")
      .map(({ left }) => left);
    const whole = first && fieldsOf(program, textOf(program, first), typeOf(program, first).base);
    if (whole) return whole;
    if (first && second) return { row: textOf(program, first), col: textOf(program, second) };
  }
  return undefined;
}

/** The parameters that say where the dog is. The best sign is that two of them index an array together. */
function hereIn(program: Program, { parameters, body }: FunctionNode): Cell | undefined {
  const indexes = new Set(
    elementsIn(body, []).map(({ row, col }) => `${textOf(program, row)},${textOf(program, col)}`),
  );
  const pairs = parameters.flatMap((row, index) => {
    const col = parameters[index + 1];
    return col && isInteger(row.type) && isInteger(col.type) ? { row: row.name, col: col.name } : [];
  });
  const whole = parameters.flatMap(({ name, type }) => (type.rank === 0 && fieldsOf(program, name, type.base)) || []);
  return pairs.find(({ row, col }) => indexes.has(`${row},${col}`)) ?? whole[0] ?? pairs[0];
}

function searchesIn(program: Program, tables: readonly Variable[]): Search[] {
  const calls = ofKind(program.nodes, "call");
  return ofKind(program.nodes, "function").flatMap((each) => {
    // A lambda may be given itself as its first argument.
    const names = [each.name, ...each.parameters.filter(({ typeName }) => typeName === "auto").map(({ name }) => name)];
    const all = calls.filter((call) => names.includes(calleeOf(call)));
    const recursiveCalls = all.filter((call) => contains(each, call));
    const firstCalls = all.filter((call) => !contains(each, call));
    const own = ofKind(nodesIn(each), "name").filter((name) => enclosing(name, "function") === each);
    const readsTable = own.some(({ variable }) => variable && tables.includes(variable));
    // A search that has lost its call of itself may have lost its only use of the table too.
    const looksLikeOne = each.parameters.length >= 3 && nodesIn(each).some(({ kind }) => kind === "loop");
    if (recursiveCalls.length === 0 && !readsTable && !looksLikeOne) return [];
    const here = hereIn(program, each);
    const counted = own.filter((name) => name.variable?.place !== "local" && hasOperator(name.parent, "++", "--"));
    const numbers = each.parameters.filter(
      ({ name, type }) => isInteger(type) && name !== here?.row && name !== here?.col,
    );
    const counters = [...new Set([...numbers, ...counted].map(({ name }) => name))];
    return { function: each, recursiveCalls, firstCalls, here, counters };
  });
}

/** The arguments that a call gives for the search's row and column. */
export function cellPassed(
  program: Program,
  { function: { parameters }, here }: Search,
  call: NodeOf<"call">,
): Cell | undefined {
  const passed = (code = ""): string | undefined => {
    const [name, field] = code.split(".");
    const arg = call.args[parameters.findIndex((parameter) => parameter.name === name)];
    if (field && arg?.kind !== "name") return undefined;
    return arg && textOf(program, arg) + (field ? `.${field}` : "");
  };
  const [row, col] = [passed(here?.row), passed(here?.col)];
  return row && col ? { row, col } : undefined;
}

/** What the search subtracts from its position, or compares it with. */
function doorComparedIn(program: Program, { function: body, here }: Search): Cell | undefined {
  const partnerOf = (code: string | undefined): string | undefined =>
    ofKind(nodesIn(body), "binary")
      .filter((each) => hasOperator(each, "-", "=="))
      .flatMap(({ left, right }) =>
        textOf(program, left) === code ? right : textOf(program, right) === code ? left : [],
      )
      .filter(({ kind }) => kind === "name" || kind === "member")
      .map((partner) => textOf(program, partner))[0];
  const [row, col] = [partnerOf(here?.row), partnerOf(here?.col)];
  return row && col ? { row, col } : undefined;
}

/** Variables that are tested, and are set only to constants or to the results of calls. */
function flagsOf(program: Program): Variable[] {
  const uses = ofKind(program.nodes, "name");
  const isTested = (use: NodeOf<"name">): boolean =>
    isCondition(use) ||
    (use.parent?.kind === "binary" && hasOperator(use.parent, "==", "!=") && use.parent.right.kind === "literal");
  const isSetPlainly = (use: NodeOf<"name">): boolean =>
    use.parent?.kind === "binary" &&
    hasOperator(use.parent, "=", "|=") &&
    ["literal", "call"].includes(use.parent.right.kind);
  return variablesOf(program).filter((variable) => {
    const own = uses.filter((use) => use.variable === variable);
    const writes = own.filter((use) => isWritten(program, use));
    return (
      isScalar(variable.type) && variable.place !== "parameter" && own.some(isTested) && writes.every(isSetPlainly)
    );
  });
}

export function rolesOf(program: Program): Roles {
  const variables = variablesOf(program);
  const tables = variables.filter(isTable);
  const headers = program.nodes.filter((node): node is Expression => targetsOf(program, node).length >= 2);
  // Some programs read the first header before their loop, and each later one at its end.
  const header = headers.find((node) => enclosing(node, "loop")) ?? headers[0];
  const targets = header ? targetsOf(program, header) : [];
  const [first, second, time] = targets.map((target) =>
    isScalar(typeOf(program, target)) ? textOf(program, target) : undefined,
  );
  const areLocal = targets.every((target) => target.kind === "name" && target.variable?.place === "local");
  const [rows = first, cols = second] = areLocal ? sizesScanned(program) : [];
  const searches = searchesIn(program, tables);
  const [search] = searches;
  const [firstCall] = search?.firstCalls ?? [];
  const reader = header && enclosing(header, "function");
  const readerCall = ofKind(program.nodes, "call").find((call) => calleeOf(call) === reader?.name);
  return {
    header,
    headerNames: [first, second, time].filter((name) => name !== undefined),
    caseLoop: ofKind(
      [header, readerCall].flatMap((node) => (node ? ancestorsOf(node) : [])),
      "loop",
    )[0],
    rows,
    cols,
    time,
    grid:
      variables.find(({ type }) => type.base === "char" && type.rank === 2) ??
      variables.find((each) => each.type.rank === 2 && !isTable(each)),
    tables,
    start: (search && firstCall && cellPassed(program, search, firstCall)) ?? recordedAt(program, "S"),
    door: recordedAt(program, "D") ?? (search && doorComparedIn(program, search)),
    searches,
    flags: flagsOf(program),
  };
}
