// Tells a write outside an array from a read. Clang's check of an index does not say which it guards, so the address
// that the index leads to is followed until it is used.
import { Expressions } from "./expressions.ts";
import { callIn, type Instruction, type IrFunction, operandValue, splitOperands } from "./ir.ts";
import { Access } from "./runtime.ts";

/** In the symbols of C++ functions: `operator[]`, and `operator=`. */
const [SUBSCRIPT, ASSIGNMENT] = [/ix[EB]/, /aS[EBI]/];

export interface Writes {
  /** The checks of an index, and the calls of a container's `operator[]`, that are for more than a plain read. */
  readonly indexings: ReadonlyMap<Instruction, number>;
  /** The stores whose every index is checked in that way, so that their addresses need no other check. */
  readonly checkedStores: ReadonlySet<Instruction>;
}

/** An element or a field. */
interface Part {
  /** The address of what holds it. */
  readonly whole: string;
  /** The instruction that checks its index. */
  readonly indexing: Instruction | undefined;
  /** Whether that check catches every bad index. */
  readonly isExact: boolean;
}

/** The address that an instruction writes to, if it is an assignment. */
function targetOf(instruction: Instruction): string | undefined {
  if (instruction.opcode === "store") return Expressions.accessOf(instruction).address;
  const { callee = "", operands = [] } = callIn(instruction) ?? {};
  const assigns = callee.startsWith("@llvm.memcpy") || (callee.startsWith("@_Z") && ASSIGNMENT.test(callee));
  return assigns ? operandValue(operands[0]) : undefined;
}

export function findWrites({ blocks }: IrFunction): Writes {
  /** By their addresses. */
  const parts = new Map<string, Part>();
  const indexings = new Map<Instruction, number>();
  const checkedStores = new Set<Instruction>();
  let check: Instruction | undefined;
  /** For `a[i]++` and `&a[i]`, Clang lets the index be one past the end. */
  let allowsEnd = false;

  for (const instruction of blocks.flatMap(({ instructions }) => instructions)) {
    const { callee = "", operands = [] } = callIn(instruction) ?? {};
    if (instruction.isCheck && instruction.text.startsWith("icmp ule")) {
      allowsEnd = true;
    } else if (callee === "@__ubsan_handle_out_of_bounds") {
      check = instruction;
    } else if (instruction.opcode === "getelementptr") {
      // A check comes just before the address that it is for.
      const whole = splitOperands(instruction.text)[1]?.replace(/^ptr /, "") ?? "";
      parts.set(instruction.result, { whole, indexing: check, isExact: check !== undefined && !allowsEnd });
      [check, allowsEnd] = [undefined, false];
    } else if (callee.startsWith("@_Z") && SUBSCRIPT.test(callee)) {
      // A vector<bool> gives its element through its first argument.
      const [element, whole] = instruction.result ? [instruction.result, operands[0]] : operands;
      const outer = parts.get(operandValue(whole))?.indexing;
      if (outer && !indexings.has(outer)) indexings.set(outer, Access.row);
      parts.set(operandValue(element), { whole: operandValue(whole), indexing: instruction, isExact: true });
    }

    let [address, allChecked] = [targetOf(instruction), true];
    if (address === undefined) continue;
    for (let part = parts.get(address); part; part = parts.get(address)) {
      if (part.indexing) indexings.set(part.indexing, Access.write);
      allChecked &&= part.isExact;
      address = part.whole;
    }
    if (allChecked && address.startsWith("@")) checkedStores.add(instruction);
  }
  return { indexings, checkedStores };
}
