// Works out from the IR what a condition reads, under the names that the source gives it.
import { callIn, type Instruction, type IrFunction, operandValue, splitOperands } from "./ir.ts";
import type { SourceInfo } from "./program-map.ts";

/** An integer that a condition reads. */
export interface Operand {
  /** Its register, and that register's type. */
  readonly register: string;
  readonly type: string;
  /** As in the source, such as `seen[a][b]`; empty if that could not be worked out. */
  readonly name: string;
  /** For an element of an array or a container: the register or the constant that holds its address. */
  readonly address?: string;
}

export interface Reads {
  readonly operands: readonly Operand[];
  /** The symbols of the functions whose results it uses. */
  readonly callees: readonly string[];
}

const CASTS = new Set(["sext", "zext", "trunc", "sitofp", "uitofp", "fptosi", "fptoui", "fpext", "fptrunc", "fneg"]);
const OPERATORS: Readonly<Record<string, string>> = { add: "+", sub: "-", mul: "*", sdiv: "/", srem: "%" };
const CONSTANT_ELEMENT = /getelementptr [^(]*\(.*?, ptr (@[-\w.$]+), (.*)\)$/;

/** The last name in a C++ symbol, such as `n` in `@_ZL1n`, or in a C one, such as `@main.n`. */
export function nameOfSymbol(symbol: string): string {
  if (!symbol.startsWith("@_Z"))
    return (
      symbol
        .slice(1)
        .replace(/\.\d+$/, "")
        .split(".")
        .at(-1) ?? ""
    );
  let name = "";
  for (let rest = symbol, match = /\d+/.exec(rest); match; match = /\d+/.exec(rest)) {
    const start = match.index + match[0].length;
    const part = rest.slice(start, start + Number(match[0]));
    // A "B" begins one of libc++'s ABI tags.
    if (rest[match.index - 1] !== "B") name = part;
    rest = rest.slice(start + part.length);
  }
  return name;
}

export class Expressions {
  readonly #definitions: ReadonlyMap<string, Instruction>;
  readonly #source: SourceInfo;

  constructor({ blocks }: IrFunction, source: SourceInfo) {
    this.#definitions = new Map(blocks.flatMap(({ instructions }) => instructions.map((it) => [it.result, it])));
    this.#source = source;
  }

  /** The type and the address of a load or a store. */
  static accessOf({ opcode, text }: Instruction): { type: string; value: string; address: string } {
    const [first = "", second = ""] = splitOperands(text.replace(/^\w+ (?:volatile )?/, ""));
    const value = opcode === "store" ? operandValue(first) : "";
    return { type: first.split(" ")[0] ?? "", value, address: second.replace(/^ptr /, "") };
  }

  isLocal(address: string): boolean {
    return this.#definitions.get(address)?.opcode === "alloca";
  }

  /** The address from which a register was loaded. */
  loadedFrom(register: string): string | undefined {
    const definition = this.#definitions.get(register);
    return definition?.opcode === "load" ? Expressions.accessOf(definition).address : undefined;
  }

  isElement(address: string): boolean {
    const definition = this.#definitions.get(address);
    if (!definition) return address.startsWith("getelementptr") && address.includes("([");
    return definition.opcode === "call" || /^%(?:arrayidx|add\.ptr)/.test(address);
  }

  /** Whether it tests one variable just as it is. An argument does not count, since `left == 0` is no flag. */
  testsVariable({ text }: Instruction): boolean {
    const source = this.#definitions.get(/%[-\w.$]+/.exec(text)?.[0] ?? "");
    if (source?.opcode === "load") return !/\.addr\d*$/.test(Expressions.accessOf(source).address);
    return source !== undefined && CASTS.has(source.opcode) && this.testsVariable(source);
  }

  /** Follows the operands of an instruction back to the loads that feed it. They all come before it on every path. */
  readsOf(instruction: Instruction): Reads {
    const operands = new Map<string, Operand>();
    const callees: string[] = [];
    const seen = new Set<string>();
    const visit = (at: Instruction): void => {
      if (at.opcode === "phi" || seen.has(at.result)) return;
      seen.add(at.result);
      if (at.opcode === "load") {
        const { type, address } = Expressions.accessOf(at);
        const name = this.placeName(address, at.line) ?? "";
        const operand = { register: at.result, type, name, ...(this.isElement(address) && { address }) };
        if (/^i(?:8|16|32|64)$/.test(type) && !operands.has(name || at.result))
          operands.set(name || at.result, operand);
      }
      const callee = callIn(at)?.callee;
      if (callee) callees.push(callee);
      for (const [register] of at.text.matchAll(/%[-\w.$]+/g)) {
        const definition = this.#definitions.get(register);
        if (definition) visit(definition);
      }
    };
    visit(instruction);
    return { operands: [...operands.values()], callees };
  }

  /** LLVM tells two variables named `i` apart by adding digits, so the source's line decides which digits are real. */
  #spelled(name: string, line: number): string | undefined {
    const words = new Set(this.#source.lines[line - 1]?.split(/\W+/));
    for (let guess = name.replace(/\.addr\d*$/, ""); guess !== ""; guess = guess.slice(0, -1)) {
      if (words.has(guess)) return this.#source.originalName(guess);
      if (!/\d$/.test(guess)) break;
    }
    return undefined;
  }

  /** The source's name for what is at an address, such as `seen[a][b]`. */
  placeName(address: string, line: number): string | undefined {
    if (address.startsWith("@")) return this.#spelled(nameOfSymbol(address), line);
    const constant = CONSTANT_ELEMENT.exec(address);
    if (constant && this.isElement(address)) {
      return this.#indexed(constant[1] ?? "", splitOperands(constant[2] ?? "").slice(1), line);
    }
    const definition = this.#definitions.get(address);
    if (!definition) return this.#spelled(address.slice(1), line); // A struct that was passed by value.
    if (definition.opcode === "alloca") return this.#spelled(address.slice(1), line);
    if (definition.opcode === "load") return this.placeName(Expressions.accessOf(definition).address, line);
    if (definition.opcode === "getelementptr") {
      const [, base = "", ...indexes] = splitOperands(definition.text);
      const from = base.replace(/^ptr /, "");
      if (address.startsWith("%arraydecay")) return this.placeName(from, line);
      if (this.isElement(address)) return this.#indexed(from, indexes.slice(-1), line);
      const [owner, field] = [this.placeName(from, line), this.#spelled(address.slice(1), line)];
      return field && owner && owner !== "this" ? `${owner}.${field}` : field;
    }
    const { callee = "", operands = [] } = callIn(definition) ?? {};
    const isSubscript = /ix[EB]/.test(callee) && operands.length === 2;
    return isSubscript ? this.#indexed(operandValue(operands[0]), operands.slice(1), line) : undefined;
  }

  #indexed(base: string, indexes: readonly string[], line: number): string | undefined {
    const parts = [this.placeName(base, line), ...indexes.map((index) => this.#valueName(operandValue(index), line))];
    if (parts.includes(undefined)) return undefined;
    return parts.map((part, place) => (place === 0 ? part : `[${part}]`)).join("");
  }

  #valueName(value: string, line: number): string | undefined {
    if (/^-?\d+$/.test(value)) return value;
    const definition = this.#definitions.get(value);
    if (!definition) return undefined;
    if (definition.opcode === "load") return this.placeName(Expressions.accessOf(definition).address, line);
    if (CASTS.has(definition.opcode)) return this.#valueName(/(\S+) to \S+$/.exec(definition.text)?.[1] ?? "", line);
    const operator = OPERATORS[definition.opcode];
    if (!operator) return undefined;
    const sides = splitOperands(definition.text).map((side) => this.#valueName(operandValue(side), line));
    if (sides.includes(undefined)) return undefined;
    const needsBrackets = (side = "", place = 0): boolean =>
      /[-+] [^\]]*$/.test(side) && operator !== "+" && (operator !== "-" || place === 1);
    return sides.map((side, place) => (needsBrackets(side, place) ? `(${side})` : side)).join(` ${operator} `);
  }
}
