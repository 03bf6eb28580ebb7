// Finds the local variables that a function may read before it has set them. The runtime fills each with a value that
// the host chooses, so the host can see whether the answers depend on it.
import { Expressions } from "./expressions.ts";
import { type Block, callIn, type Instruction, type IrFunction, operandValue, registersIn } from "./ir.ts";

/** For one block: the first instruction that names each register, and the labels of the blocks that can follow. */
interface Summary {
  readonly firstUses: ReadonlyMap<string, Instruction>;
  readonly next: readonly string[];
}

function summaryOf({ instructions }: Block): Summary {
  const firstUses = new Map<string, Instruction>();
  for (const instruction of instructions) {
    for (const register of registersIn(instruction.text)) {
      if (!firstUses.has(register)) firstUses.set(register, instruction);
    }
  }
  const targets = (instructions.at(-1)?.text ?? "").matchAll(/label %([-\w.$]+)/g);
  return { firstUses, next: [...targets].map(([, label = ""]) => label) };
}

function sets(instruction: Instruction, variable: Instruction): boolean {
  if (instruction.opcode === "store") {
    // A store to a struct's own address may set only its first field.
    return Expressions.accessOf(instruction).address === variable.result && !/^alloca [%[]/.test(variable.text);
  }
  const { callee = "", operands = [] } = callIn(instruction) ?? {};
  return callee.startsWith("@llvm.mem") && operandValue(operands[0]) === variable.result;
}

/** For each such variable, by its register: the first line on which it may be used while it is unset. */
export function unsetVariables({ blocks }: IrFunction): Map<string, number> {
  const summaries = new Map(blocks.map((block) => [block.label, summaryOf(block)]));
  const unset = new Map<string, number>();
  for (const variable of blocks[0]?.instructions ?? []) {
    // The compiler's own temporaries have a dot in their names.
    if (variable.opcode !== "alloca" || !/^%(?!retval$|vla\d*$)\w+$/.test(variable.result)) continue;
    // A search from the entry, which stops wherever the variable is first used. A Set visits what is added to it.
    const reached = new Set([blocks[0]?.label ?? ""]);
    for (const label of reached) {
      const summary = summaries.get(label);
      const use = summary?.firstUses.get(variable.result);
      if (!use) for (const next of summary?.next ?? []) reached.add(next);
      else if (!sets(use, variable)) {
        unset.set(variable.result, Math.min(use.line || Infinity, unset.get(variable.result) ?? Infinity));
      }
    }
  }
  return unset;
}

/** The line that declares `name`, which is used on the line `use`. The IR does not say, so the source is searched. */
export function lineOfDeclaration(lines: readonly string[], name: string, use: number): number {
  const declares = new RegExp(
    String.raw`(?:^|[;{}(])\s*(?!return\b|else\b|do\b)[\w:<>]+[\s*&]+(?:\w[^;()]*[\s,*&])?${name}\s*[,;[]`,
  );
  const above = lines.slice(0, use);
  return above.findLastIndex((line) => declares.test(line)) + 1 || use;
}
