// Edits for an index that leaves its array, a variable that is not set, and a function that returns nothing.
import {
  ancestorsOf,
  contains,
  type Expression,
  enclosing,
  type NodeOf,
  nodesIn,
  numberOf,
  ofKind,
  rootOf,
  type Variable,
} from "../../syntax/tree.ts";
import { isInteger, typeOf } from "../../syntax/types.ts";
import type { RiskOf } from "../risk.ts";
import { type Editor, insert, type Remedy, replace, returnFrom } from "./editor.ts";

/** Where the program reads N, M and T, and its names for the first two. */
function headerOf(editor: Editor): { read: Expression; rows: string; cols: string } | undefined {
  // A macro may hide the name of scanf, but not its format.
  const scans = editor.nodes("call").filter(({ args }) => args.some((arg) => /^"\s*%d/.test(editor.text(arg))));
  const targets = [
    ...scans.flatMap(({ args }) => args.flatMap((arg) => (arg.kind === "prefix" ? arg.operand : []))),
    ...editor
      .nodes("binary")
      .flatMap((it) => (it.operator.text === ">>" && /^\S*cin\b/.test(editor.text(it)) ? it.right : [])),
  ];
  const [rows, cols] = targets.filter((it) => isInteger(typeOf(editor.program, it))).sort((a, b) => a.from - b.from);
  return rows && cols && { read: rows, rows: editor.text(rows), cols: editor.text(cols) };
}

/** A test of the bounds before `cell` is first used, for a board whose first row has the index `first`. */
function boundsTests(editor: Editor, cell: NodeOf<"index">, first: 0 | 1): Remedy[] {
  const header = headerOf(editor);
  if (!header || cell.array.kind !== "index") return [];
  const indexes = (node: NodeOf<"index">): string[] =>
    node.array.kind === "index" ? [editor.text(node.array.index), editor.text(node.index)] : [];
  const [row, col] = indexes(cell);
  const [beyond, within] = first === 0 ? [">=", "<"] : [">", "<="];
  const outside = `${row} < ${first} || ${row} ${beyond} ${header.rows} || ${col} < ${first} || ${col} ${beyond} ${header.cols}`;
  const inside = `${row} >= ${first} && ${row} ${within} ${header.rows} && ${col} >= ${first} && ${col} ${within} ${header.cols}`;

  const remedies: Remedy[] = [];
  const owner = ancestorsOf(cell).find((node) => node.kind === "loop" || node.kind === "function");
  const body = owner?.kind === "loop" || owner?.kind === "function" ? owner.body : undefined;
  const uses = body ? ofKind(nodesIn(body), "index").filter((each) => `${indexes(each)}` === `${[row, col]}`) : [];
  const statement = body?.kind === "block" && body.body.find((each) => uses.some((use) => contains(each, use)));
  const guard = ofKind(ancestorsOf(cell), "if").findLast(({ test }) => uses.some((use) => contains(test, use)));
  if (statement && (owner?.kind === "loop" || cell.array.index.kind === cell.index.kind)) {
    const leave = owner?.kind === "function" ? returnFrom(owner, false) : "continue;";
    remedies.push([editor.insertBefore(statement, `if (${outside}) ${leave}`)]);
  }
  if (guard) {
    const needsBrackets = guard.test.kind === "binary" && guard.test.operator.text === "||";
    const test = needsBrackets ? `(${editor.text(guard.test)})` : editor.text(guard.test);
    remedies.push([replace(guard.test, `${inside} && ${test}`)]);
  }
  return remedies;
}

/** Room for the judge's largest board, a margin on each side, and the end of a string. */
const ROOMY_SIDE = 10;

function enlarged(editor: Editor, { sizes }: Variable): Remedy {
  return sizes.map((size) => {
    const length = numberOf(size);
    if (length === undefined) return replace(size, `${editor.text(size)} + 2`);
    return replace(size, String(length < ROOMY_SIDE ? ROOMY_SIDE : 2 * length));
  });
}

export function keepInsideArray(editor: Editor, risk: RiskOf<"bad_write" | "bad_read">): Remedy[] {
  const isNamed = (node: Expression): boolean => !risk.name || rootOf(node)?.name === risk.name;
  const cell = editor.nodes("index", risk.line).find(isNamed);
  const array = editor.nodes("name", risk.line).find((node) => isNamed(node) && node.variable?.sizes.length)?.variable;
  const larger = array ? [enlarged(editor, array)] : [];
  const index = risk.code === "bad_write" ? risk.index : -1;
  // A negative index shows that the board starts at 0.
  const firsts = index !== undefined && index < 0 ? ([0, 1] as const) : ([1, 0] as const);
  const tests = cell ? firsts.flatMap((first) => boundsTests(editor, cell, first)) : [];
  if (index !== undefined && index < 0) return tests;
  const isInSearch = cell && enclosing(cell, "function")?.name !== "main" && index !== undefined;
  return isInSearch ? [...tests.slice(0, 1), ...larger, ...tests.slice(1)] : [...larger, ...tests];
}

function zeroedBlock(editor: Editor, line: number): Remedy[] {
  const blocks = editor.calls(/^malloc$/, line).flatMap(({ callee, args: [size] }) => {
    return size ? [[replace(callee, "calloc"), insert(size.from, "1, ")]] : [];
  });
  const arrays = editor.matches(/\bnew\s+[\w ]+\[[^;]*?\](?=\s*[;,])/g).filter((span) => editor.isOn(span, line));
  return [...blocks, ...arrays.map(({ to }) => [insert(to, "()")])];
}

export function setVariable(editor: Editor, { name, line }: RiskOf<"unset_variable">): Remedy[] {
  if (name === "") return zeroedBlock(editor, line);
  const declaration = editor
    .nodes("declaration", line)
    .find(({ variables }) => variables.some((it) => it.name === name));
  const variable = declaration?.variables.find((each) => each.name === name);
  if (!declaration || !variable) return [];
  const zero = variable.type.base === "bool" ? "false" : "0";
  const brackets = /^(?:\s*\[[^\]]*\])*/.exec(editor.code.slice(variable.to))?.[0] ?? "";
  const isScalar = brackets === "" && !editor.program.structs.has(variable.type.base);
  const atDeclaration = [[insert(variable.to + brackets.length, isScalar ? ` = ${zero}` : " = {0}")]];
  const reset = isScalar ? `${name} = ${zero};` : `memset(${brackets ? "" : "&"}${name}, 0, sizeof(${name}));`;

  // A variable that outlives the loop over the cases probably belongs to one case.
  const read = headerOf(editor)?.read;
  const cases = read && enclosing(read, "loop")?.body;
  const uses = editor.nodes("name").filter((each) => each.variable === variable);
  const firstUse = cases?.kind === "block" && cases.body.find((each) => uses.some((use) => contains(each, use)));
  if (firstUse && !contains(cases, declaration)) return [[editor.insertBefore(firstUse, reset)], ...atDeclaration];
  // C has no initialiser for an array of variable length.
  return isScalar ? atDeclaration : [...atDeclaration, [insert(declaration.to, ` ${reset}`)]];
}

export function returnValue(editor: Editor, { line }: RiskOf<"missing_return">): Remedy[] {
  const owner = editor.nodes("function", line).at(-1);
  if (!owner) return [];
  const returns = ofKind(nodesIn(owner.body), "return").filter((each) => enclosing(each, "function") === owner);
  const type = /^(?:int|bool)\b/.exec(editor.code.slice(owner.from))?.[0];
  const toVoid = type && returns.every(({ value }) => !value);
  const withValue = (value: boolean): Remedy => [
    ...returns.filter((each) => !each.value).map((each) => replace(each, returnFrom(owner, value))),
    editor.append(owner.body, returnFrom(owner, value)),
  ];
  const asVoid = toVoid ? [[replace({ from: owner.from, to: owner.from + type.length }, "void")]] : [];
  return [...asVoid, withValue(false), withValue(true)];
}
