// Adds calls of the runtime to a program's IR: every block burns fuel, and the student's own functions report their
// calls, their tests and their stores. It also makes the map that says what each reported number stands for.
import { RENAMED } from "../compile/clashes.ts";
import { codeOf } from "../compile/source.ts";
import { Expressions, nameOfSymbol, type Operand } from "./expressions.ts";
import { integerGlobals, lineOfMoveTable, padded } from "./globals.ts";
import { type Block, callIn, type Instruction, type IrFunction, operandValue, parseIr } from "./ir.ts";
import { placeLargeGlobals } from "./large-globals.ts";
import {
  LIBRARY_DECLARATIONS,
  linkerFlagsFor,
  MAX_VALUES,
  RUNTIME,
  RUNTIME_SYMBOLS,
  State,
  stackSizeFor,
  stateCell,
} from "./runtime.ts";

export interface FunctionInfo {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly { readonly name: string; readonly isPointer: boolean }[];
  /** The first line on which it calls itself directly. */
  readonly recursesOn: number | undefined;
  readonly moveTableOn: number | undefined;
  /** The first line on which it calls `freopen`. */
  readonly reopensOn: number | undefined;
  /** Whether any caller uses what it returns. */
  readonly resultUsed: boolean;
}

/** A place that works out a truth value: a comparison, or the reading of a `bool`. */
export interface ConditionSite {
  readonly line: number;
  readonly column: number;
  readonly operands: readonly { readonly name: string; readonly isChar: boolean }[];
  /**
   * `result`: of one of the student's functions. `flag`: one variable, tested for truth. `lookup`: it reads an element
   * of an array, or asks a container. `arithmetic`: any other.
   */
  readonly kind: "result" | "flag" | "lookup" | "arithmetic";
}

export interface StoreSite {
  readonly line: number;
  readonly isElement: boolean;
}

export interface ProgramMap {
  readonly functions: FunctionInfo[];
  readonly conditions: ConditionSite[];
  readonly stores: StoreSite[];
  /** The number of addresses in `tempter_globals`. */
  readonly globals: number;
}

/**
 * Fuel is counted in the student's own IR instructions. A library's block costs 1, since the judge's optimiser would
 * inline most of it away, and a call into the compiled C library costs about what `getchar` does.
 */
const LIBRARY_CALL_COST = 20;
/** Clearing or copying 2⁶ bytes costs 1. */
const BYTES_SHIFT = 6;

const INTEGER = /^i(?:1|8|16|32|64)$/;
const print = ({ result, text }: Instruction): string => (result ? `${result} = ${text}` : text);

/** Rewrites one function. */
class Rewriter {
  readonly #lines: string[] = [];
  readonly #function: IrFunction;
  readonly #defined: ReadonlyMap<string, IrFunction>;
  readonly #map: ProgramMap;
  readonly #expressions: Expressions;
  /** Its place in the map, if it is the student's. */
  readonly #id: number;
  /** The type of its result, if it could end without one. */
  readonly #resultType: string | undefined;
  #temporaries = 0;
  #line = 0;

  constructor(irFunction: IrFunction, defined: ReadonlyMap<string, IrFunction>, map: ProgramMap, source: string[]) {
    this.#function = irFunction;
    this.#defined = defined;
    this.#map = map;
    this.#expressions = new Expressions(irFunction, source);
    this.#id = map.functions.length - 1;
    const slot = irFunction.blocks[0]?.instructions.find(({ result }) => result === "%retval");
    this.#resultType = irFunction.source?.name === "main" ? undefined : /^alloca (i\d+),/.exec(slot?.text ?? "")?.[1];
  }

  rewrite(): string {
    const { heading, blocks, source } = this.#function;
    for (const [index, block] of blocks.entries()) {
      this.#lines.push(`${block.label}:`);
      this.#line = 0;
      const opening = block.instructions.findIndex(({ opcode }) => opcode !== "phi" && opcode !== "alloca");
      this.#lines.push(...block.instructions.slice(0, opening).map(print));
      if (index === 0 && source) this.#enter(source.line);
      this.#burnFor(block);
      for (const instruction of block.instructions.slice(opening)) {
        this.#burnForBytes(instruction);
        this.#checkAddress(instruction);
        if (source && !instruction.isCheck) this.#observe(instruction);
        else this.#lines.push(print(instruction));
      }
    }
    return `${heading} {\n${this.#lines.join("\n")}\n}`;
  }

  #emit(expression: string): string {
    const register = `%tempter.${this.#temporaries++}`;
    this.#lines.push(`${register} = ${expression}`);
    return register;
  }

  #asInt(value: string, type: string): string {
    if (type === "i32") return value;
    const cast = { i1: "zext", i64: "trunc", ptr: "ptrtoint" }[type] ?? "sext";
    return this.#emit(`${cast} ${type} ${value} to i32`);
  }

  #pass(values: readonly Pick<Operand, "register" | "type">[]): void {
    for (const [index, { register, type }] of values.entries()) {
      this.#lines.push(`store i32 ${this.#asInt(register, type)}, ptr ${stateCell(State.values + index)}`);
    }
  }

  #setLine(line: number): void {
    if (line !== 0 && line !== this.#line) this.#lines.push(`store i32 ${line}, ptr ${stateCell(State.line)}`);
    this.#line = line || this.#line;
  }

  #burnFor({ label, instructions }: Block): void {
    if (label.startsWith("handler.")) return;
    const own = instructions.filter(({ isCheck }) => !isCheck);
    const outside = own.filter((each) => /^@(?!llvm\.)/.test(this.#undefinedCallee(each))).length;
    const cost = (this.#function.source ? Math.max(own.length, 1) : 1) + outside * LIBRARY_CALL_COST;
    this.#lines.push(`call void @tempter.burn(i32 ${cost})`);
  }

  #undefinedCallee(instruction: Instruction): string {
    const callee = callIn(instruction)?.callee ?? "";
    return this.#defined.has(callee) ? "" : callee;
  }

  #burnForBytes(instruction: Instruction): void {
    const call = callIn(instruction);
    if (!call || !/^@(?:llvm\.)?mem(?:set|cpy|move)\b/.test(call.callee) || !call.operands[2]?.startsWith("i32"))
      return;
    const cost = this.#emit(`lshr i32 ${operandValue(call.operands[2])}, ${BYTES_SHIFT}`);
    this.#lines.push(`call void @tempter.burn(i32 ${cost})`);
  }

  #checkAddress(instruction: Instruction): void {
    if (instruction.opcode !== "load" && instruction.opcode !== "store") return;
    const { address } = Expressions.accessOf(instruction);
    if (!address.startsWith("%") || this.#expressions.isLocal(address)) return;
    if (this.#function.source) this.#setLine(instruction.line);
    this.#lines.push(`call void @tempter.checkAddress(ptr ${address})`);
  }

  #enter(line: number): void {
    const caller = this.#emit(`load i32, ptr ${stateCell(State.line)}`);
    this.#lines.push(`store i32 ${caller}, ptr ${stateCell(State.callerLine)}`);
    this.#setLine(line);
    this.#pass(reportedParameters(this.#function).map(({ name, type }) => ({ register: name, type })));
    this.#lines.push(`call void @tempter.enter(i32 ${this.#id})`);
    if (!this.#resultType) return;
    // A function that ends without its value returns what the host chooses, so the host can see whether that matters.
    const garbage = this.#emit(`load i32, ptr ${stateCell(State.garbage)}`);
    const cast = this.#resultType === "i64" ? "zext" : "trunc";
    const typed = this.#resultType === "i32" ? garbage : this.#emit(`${cast} i32 ${garbage} to ${this.#resultType}`);
    this.#lines.push(`store ${this.#resultType} ${typed}, ptr %retval`);
    this.#lines.push("%tempter.assigned = alloca i1", "store i1 false, ptr %tempter.assigned");
  }

  #observe(instruction: Instruction): void {
    const { opcode, text, line } = instruction;
    // All the returns of a function share one block, whose line is the closing brace. The line before says more.
    const sharedReturn = this.#resultType !== undefined && (opcode === "ret" || /^load .* %retval,/.test(text));
    if (!sharedReturn && opcode !== "ret") this.#setLine(line);
    const isTruth =
      /^[if]cmp /.test(text) || /^trunc .* to i1$/.test(text) || /^call (?:\w+ )*i1 [%@](?!llvm\.)/.test(text);
    if (isTruth && instruction.result && line !== 0) this.#test(instruction);
    else if (opcode === "ret") this.#leave(instruction);
    else this.#lines.push(print(instruction));
    if (opcode === "store") this.#store(instruction);
    if (opcode === "call") this.#line = 0;
  }

  #test(instruction: Instruction): void {
    const { operands: read, callees } = this.#expressions.readsOf(instruction);
    const operands = read.filter(({ name }) => name !== "").slice(0, MAX_VALUES);
    const element = read.find(({ address }) => address)?.address;
    const isOwn = (callee: string): boolean => this.#defined.get(callee)?.source !== undefined;
    const asksContainer = (callee: string): boolean =>
      /^@_ZNK?St/.test(callee) && !/^(?:abs|min|max)$/.test(nameOfSymbol(callee));
    const testsTruth = /^trunc|, (?:0|1)$/.test(instruction.text) && !/^icmp [su][lg]/.test(instruction.text);
    let kind: ConditionSite["kind"] =
      testsTruth && this.#expressions.testsVariable(instruction) ? "flag" : "arithmetic";
    if (element || callees.some(asksContainer)) kind = "lookup";
    if (callees.some(isOwn) && (testsTruth || instruction.opcode === "call")) kind = "result";

    const outcome = this.#emit(instruction.text);
    this.#line = 0;
    this.#setLine(instruction.line);
    this.#pass(operands);
    const site = `i32 ${this.#map.conditions.length}, i1 ${outcome}, ptr ${element ?? "null"}`;
    this.#lines.push(`${instruction.result} = call i1 @tempter.test(${site})`);
    this.#map.conditions.push({
      line: instruction.line,
      column: instruction.column,
      operands: operands.map(({ name, type }) => ({ name, isChar: type === "i8" })),
      kind,
    });
  }

  #store(instruction: Instruction): void {
    const { type, value, address } = Expressions.accessOf(instruction);
    if (address === "%retval" && this.#resultType) this.#lines.push("store i1 true, ptr %tempter.assigned");
    if (!INTEGER.test(type) || this.#expressions.isLocal(address) || !/^(?:%|-?\d+$)/.test(value)) return;
    const site = `i32 ${this.#map.stores.length}, ptr ${address}, i32 ${this.#asInt(value, type)}`;
    this.#lines.push(`call void @tempter.store(${site})`);
    this.#map.stores.push({ line: instruction.line, isElement: this.#expressions.isElement(address) });
  }

  #leave(instruction: Instruction): void {
    const [, type = "", value = ""] = instruction.text.split(" ");
    if (this.#resultType) {
      const assigned = this.#emit("load i1, ptr %tempter.assigned");
      const before = this.#emit(`load i32, ptr ${stateCell(State.line)}`);
      const line = this.#emit(`select i1 ${assigned}, i32 ${before}, i32 ${instruction.line}`);
      this.#lines.push(`store i32 ${line}, ptr ${stateCell(State.line)}`);
      this.#lines.push(`call void @tempter.checkReturn(i32 ${this.#id}, i1 ${assigned})`);
    }
    const result = INTEGER.test(type) ? this.#asInt(value, type) : "0";
    this.#lines.push(`call void @tempter.leave(i32 ${this.#id}, i32 ${result})`, print(instruction));
  }
}

function reportedParameters({ parameters }: IrFunction): IrFunction["parameters"] {
  return parameters.filter(({ type }) => type === "ptr" || INTEGER.test(type)).slice(0, MAX_VALUES);
}

/** The symbols of the functions whose result some caller reads. */
function usedResults(functions: readonly IrFunction[]): Set<string> {
  return new Set(
    functions.flatMap(({ blocks, source }) => {
      const instructions = source ? blocks.flatMap((block) => block.instructions) : [];
      const read = new Set(instructions.flatMap(({ text }) => text.match(/%[-\w.$]+/g) ?? []));
      return instructions.flatMap((each) => (read.has(each.result) && callIn(each)?.callee) || []);
    }),
  );
}

/** `file` is the name under which `source` was compiled. */
export function instrument(
  ir: string,
  file: string,
  source: string,
): { text: string; map: ProgramMap; linkerFlags: string[] } {
  const { declarations, functions } = parseIr(ir, file);
  const sourceLines = codeOf(source).split("\n");
  const defined = new Map(functions.map((each) => [each.symbol, each]));
  const globals = integerGlobals(declarations);
  const used = usedResults(functions);
  const map: ProgramMap = { functions: [], conditions: [], stores: [], globals: globals.length };

  const bodies = functions.map((each) => {
    if (each.source) {
      const instructions = each.blocks.flatMap((block) => block.instructions);
      const lineCalling = (symbol: string): number | undefined =>
        instructions.find((instruction) => callIn(instruction)?.callee === symbol)?.line;
      map.functions.push({
        name: each.source.name.replace(RENAMED, ""),
        line: each.source.line,
        parameters: reportedParameters(each).map(({ name, type }) => ({
          name: name.slice(1).replace(RENAMED, ""),
          isPointer: type === "ptr",
        })),
        recursesOn: lineCalling(each.symbol),
        reopensOn: lineCalling("@freopen"),
        moveTableOn: lineOfMoveTable(each, declarations, sourceLines),
        resultUsed: used.has(each.symbol) || each.source.name === "operator()",
      });
    }
    return new Rewriter(each, defined, map, sourceLines).rewrite();
  });

  const declared = new Set([...defined.keys(), ...declarations.map((line) => /@[-\w.$]+/.exec(line)?.[0])]);
  const stackSize = stackSizeFor(ir);
  const placed = placeLargeGlobals(declarations, stackSize);
  const text = [
    ...placed.declarations.filter((line) => !(line.startsWith("declare") && RUNTIME_SYMBOLS.test(line))).map(padded),
    ...Object.entries(LIBRARY_DECLARATIONS).flatMap(([symbol, line]) => (declared.has(symbol) ? [] : line)),
    `@tempter_globals = constant [${globals.length + 1} x ptr] [${[...globals, "null"].map((it) => `ptr ${it}`)}]`,
    ...bodies,
    RUNTIME,
  ];
  return { text: placed.resolve(text.join("\n")), map, linkerFlags: linkerFlagsFor(stackSize, placed.end) };
}
