// Notes what a run does that the sandbox forgives, and a real machine may not.
import type { ProgramMap } from "../instrument/program-map.ts";
import { Access, NOTED_CALLS, State } from "../instrument/runtime.ts";
import type { Advice } from "../report.ts";
import type { Instance } from "./machine.ts";

export type UndefinedBehaviour = Extract<Advice, { readonly kind: string }>;

export type Hazard = { readonly line: number } & (
  | {
      readonly kind: "bad_write";
      /** Known where a subscript was out of range. `type` is the array's, such as `int[8]`. */
      readonly index?: number;
      readonly type?: string;
      /** Known where an address was just outside an array. */
      readonly name?: string;
    }
  /** It used a string or a vector that lies outside its array or its vector. */
  | { readonly kind: "bad_row" }
  | { readonly kind: "no_value"; readonly function: number }
  | { readonly kind: (typeof NOTED_CALLS)[number] }
);

/** Keeps the first of each kind on each line. */
export class Hazards {
  readonly #map: ProgramMap;
  readonly #undefinedBehaviour = new Map<number, UndefinedBehaviour>();
  readonly #hazards = new Map<string, Hazard>();

  constructor(map: ProgramMap) {
    this.#map = map;
  }

  get undefinedBehaviour(): UndefinedBehaviour[] {
    return [...this.#undefinedBehaviour.values()];
  }

  get all(): Hazard[] {
    return [...this.#hazards.values()];
  }

  /** A program that has spoiled its memory may report any number as its line, so the lists have a limit. */
  #hasRoom({ size }: { readonly size: number }): boolean {
    return size < this.#map.conditions.length + 20;
  }

  #add(hazard: Hazard): void {
    const key = `${hazard.kind} ${hazard.line}`;
    if (!this.#hazards.has(key) && this.#hasRoom(this.#hazards)) this.#hazards.set(key, hazard);
  }

  #isNew(line: number): boolean {
    return !this.#undefinedBehaviour.has(line) && this.#hasRoom(this.#undefinedBehaviour);
  }

  /** `about` is the address of the sanitizer's description of the check, or 0 for a container. */
  badIndex(instance: Instance, about: number, index: number): void {
    const line = instance.line();
    const access = instance.state(State.access);
    if (access === Access.row) this.#add({ kind: "bad_row", line });
    const isNewWrite = access === Access.write && !this.#hazards.has(`bad_write ${line}`);
    if (!isNewWrite && !this.#isNew(line)) return;
    const type = about === 0 ? undefined : arrayTypeAt(instance, about);
    if (isNewWrite) this.#add({ kind: "bad_write", line, ...(type !== undefined && { index, type }) });
    if (!this.#isNew(line)) return;
    const details = type !== undefined && { index, array: type };
    this.#undefinedBehaviour.set(line, { code: "bad_index", kind: "bad_index", ...details, line });
  }

  /** `array` is its place in the map. */
  badWrite(line: number, array: number): void {
    this.#add({ kind: "bad_write", line, name: this.#map.arrays[array]?.name ?? "" });
  }

  noValue(line: number, id: number): void {
    this.#add({ kind: "no_value", line, function: id });
    const { name = "", resultUsed = false } = this.#map.functions[id] ?? {};
    if (!resultUsed || !this.#isNew(line)) return;
    this.#undefinedBehaviour.set(line, { code: "missing_return", kind: "missing_return", function: name, line });
  }

  /** `call` is its place in `NOTED_CALLS`. */
  noted(line: number, call: number): void {
    const kind = NOTED_CALLS[call];
    if (kind) this.#add({ kind, line });
  }
}

/** The sanitizer describes a check by its place, three words, and then the array's type: two shorts and a name. */
function arrayTypeAt(instance: Instance, about: number): string {
  const bytes = instance.bytes.subarray(instance.wordAt(about + 12) + 4).subarray(0, 100);
  return /'([ -&(-~]*)'/.exec(new TextDecoder().decode(bytes))?.[1] ?? "";
}
