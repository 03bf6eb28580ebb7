// Collects the lines of a function as it is rewritten.
import { State, stateCell } from "./runtime.ts";

export const INTEGER = /^i(?:1|8|16|32|64)$/;

export class Emitter {
  readonly lines: string[] = [];
  #temporaries = 0;
  /** The line that the state is known to hold at this point, or 0. */
  #line = 0;

  add(...lines: string[]): void {
    this.lines.push(...lines);
  }

  /** Gives the register that holds the result. */
  compute(expression: string): string {
    const register = `%tempter.${this.#temporaries++}`;
    this.add(`${register} = ${expression}`);
    return register;
  }

  /** Calls a function of the runtime. */
  call(name: string, ...args: string[]): void {
    this.add(`call void @tempter.${name}(${args.join(", ")})`);
  }

  setState(cell: number, value: string | number): void {
    this.add(`store i32 ${value}, ptr ${stateCell(cell)}`);
  }

  getState(cell: number): string {
    return this.compute(`load i32, ptr ${stateCell(cell)}`);
  }

  asInt(value: string, type: string): string {
    if (type === "i32") return value;
    const cast = { i1: "zext", i64: "trunc", ptr: "ptrtoint" }[type] ?? "sext";
    return this.compute(`${cast} ${type} ${value} to i32`);
  }

  setLine(line: number): void {
    if (line !== 0 && line !== this.#line) this.setState(State.line, line);
    this.#line = line || this.#line;
  }

  /** For the start of a block and the end of a call, where other code may have run just before. */
  forgetLine(): void {
    this.#line = 0;
  }
}
