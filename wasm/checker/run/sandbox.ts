// Runs a compiled program once, in a fresh instance, with caps on its fuel, its memory and its output.
import type { Executable } from "../compile/compile.ts";
import { State } from "../instrument/runtime.ts";
import type { Advice, CrashCause } from "../report.ts";
import { MAX_OUTPUT, type Run } from "../testing/trial.ts";
import { systemCalls } from "./streams.ts";

/**
 * The time limit, in instructions of the student's unoptimised code. More would let a search with no parity test come
 * nearer to passing, and make every time-out take longer to show; less would fail programs that are merely wasteful.
 * docs/checking.md has the calibration.
 */
export const FUEL = 200_000_000;

/** The host hears from the program this often: some 30 µs apart. */
const PORTION = 10_000;
/** A system call costs the host about as much as this many instructions. */
const TRANSFER_COST = 100;

export interface SandboxRun extends Run {
  readonly fuel: number;
  /** Those of the function `countCallsOf`. */
  readonly calls: number;
  /** Why it crashed, if it did. */
  readonly cause?: CrashCause | "too_deep";
  /** The line that it was on when it ended. */
  readonly line: number;
  /** The first bad index on each line, and each function that ended without a value that is used; in order. */
  readonly undefinedBehaviour: readonly UndefinedBehaviour[];
}

export type UndefinedBehaviour = Extract<Advice, { readonly kind: string }>;

/** What an observer may look at. */
export interface Machine {
  line(): number;
  /** The line that made the latest call. */
  callerLine(): number;
  /** One of the values that the latest call or test passed. */
  value(index: number): number;
  global(index: number): number;
  /** 0 outside the memory. */
  wordAt(address: number): number;
}

/** Hears everything that a traced run does. */
export interface Observer {
  enter(machine: Machine, id: number): void;
  leave(machine: Machine, id: number, result: number): void;
  /** Returns the outcome that the program is to see. */
  test(machine: Machine, site: number, outcome: boolean, element: number): boolean;
  store(site: number, address: number, value: number): void;
  /** `offset` is the number of bytes read so far. */
  read(machine: Machine, offset: number): void;
  write(machine: Machine, bytes: Uint8Array): void;
}

export interface RunOptions {
  readonly fuel?: number;
  readonly observer?: Observer;
  /** What a function returns if it ends without a value. 1, since most bit patterns are true. */
  readonly garbage?: number;
  /** A function's place in the map. */
  readonly countCallsOf?: number;
}

/** Thrown through the program, to end it. */
class Stop {
  readonly ending: Run["ending"];
  readonly cause: SandboxRun["cause"];

  constructor(ending: Run["ending"], cause?: SandboxRun["cause"]) {
    this.ending = ending;
    this.cause = cause;
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  tempter_state: WebAssembly.Global;
  tempter_globals: WebAssembly.Global;
  tempter_unbuffer(): void;
  _start(): void;
}

function stopOf(error: unknown): Stop {
  if (error instanceof Stop) return error;
  // Each engine has its own words, and its own class for a full stack.
  const message = error instanceof Error ? error.message : "";
  if (/call stack|recursion/i.test(message)) return new Stop("crash", "too_deep");
  if (error instanceof WebAssembly.RuntimeError) {
    return new Stop(
      "crash",
      /unreachable/i.test(message) ? "abort" : /divi|remainder/i.test(message) ? "divide_by_zero" : "bad_memory",
    );
  }
  // A system call was given a buffer outside the memory.
  if (error instanceof RangeError) return new Stop("crash", "bad_memory");
  throw error;
}

export async function runInSandbox(
  { module, map }: Executable,
  input: string,
  options: RunOptions = {},
): Promise<SandboxRun> {
  const { fuel: limit = FUEL, garbage = 1, countCallsOf = -1, observer } = options;
  const inputBytes = new TextEncoder().encode(input);
  let output = new Uint8Array(4096);
  let [offset, written, fuel] = [0, 0, 0];
  const undefinedBehaviour = new Map<string, UndefinedBehaviour>();

  let words = new Int32Array();
  const wordAt = (address: number): number => {
    if (words.length === 0) words = new Int32Array(exports.memory.buffer); // Growing the memory empties the old view.
    return words[address >>> 2] ?? 0;
  };
  const machine: Machine = {
    wordAt,
    line: () => wordAt(state + 4 * State.line),
    callerLine: () => wordAt(state + 4 * State.callerLine),
    value: (index) => wordAt(state + 4 * (State.values + index)),
    global: (index) => wordAt(wordAt(exports.tempter_globals.value + 4 * index)),
  };

  function burn(cost: number): void {
    fuel += cost;
    if (fuel > limit) throw new Stop("timeout");
  }

  function noteUndefined(make: () => UndefinedBehaviour): void {
    const key = String(machine.line());
    if (!undefinedBehaviour.has(key) && undefinedBehaviour.size < map.conditions.length + 10)
      undefinedBehaviour.set(key, { ...make(), line: machine.line() });
  }

  /** The sanitizer describes a check by its place, three words, and then the array's type: two shorts and a name. */
  function arrayTypeAt(about: number): string {
    const bytes = new Uint8Array(exports.memory.buffer).subarray(wordAt(about + 12) + 4).subarray(0, 100);
    return /'([ -&(-~]*)'/.exec(new TextDecoder().decode(bytes))?.[1] ?? "";
  }

  const crash = (cause: SandboxRun["cause"]) => (): never => {
    throw new Stop("crash", cause);
  };
  const hooks = {
    refuel: (left: number): number => {
      burn(PORTION - Math.min(left, 0));
      return PORTION;
    },
    enter: (id: number) => observer?.enter(machine, id),
    leave: (id: number, result: number) => observer?.leave(machine, id, result),
    test: (site: number, outcome: number, element: number) =>
      observer?.test(machine, site, outcome !== 0, element) ?? outcome,
    store: (site: number, address: number, value: number) => observer?.store(site, address, value),
    noValue: (id: number): void => {
      const { name = "", resultUsed = false } = map.functions[id] ?? {};
      if (resultUsed) noteUndefined(() => ({ code: "missing_return", kind: "missing_return", function: name }));
    },
    badIndex: (about: number, index: number): void =>
      noteUndefined(() => ({
        code: "bad_index",
        kind: "bad_index",
        ...(about !== 0 && { index, array: arrayTypeAt(about) }),
      })),
    tooDeep: crash("too_deep"),
    outOfMemory: crash("out_of_memory"),
    badMemory: crash("bad_memory"),
    nullPointer: crash("null_pointer"),
    divideByZero: crash("divide_by_zero"),
  };

  const system = systemCalls(module, () => exports.memory.buffer, {
    read(most) {
      const bytes = inputBytes.subarray(offset, offset + most);
      offset += bytes.length;
      if (bytes.length > 0) observer?.read(machine, offset);
      return bytes;
    },
    write(bytes) {
      const kept = bytes.subarray(0, MAX_OUTPUT - written);
      if (written + kept.length > output.length) {
        const larger = new Uint8Array(2 * (written + kept.length));
        larger.set(output);
        output = larger;
      }
      output.set(kept, written);
      written += kept.length;
      if (kept.length > 0) observer?.write(machine, kept);
      if (kept.length < bytes.length) throw new Stop("flood");
    },
    transferred: (bytes) => burn(TRANSFER_COST + bytes),
    exit() {
      // The judge does not look at the exit status.
      throw new Stop("exit");
    },
  });

  // A program can declare imports of its own. They get nothing.
  const imports: WebAssembly.Imports = Object.create(null);
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const offered: object = from === "tempter" ? hooks : from === "wasi_snapshot_preview1" ? system : {};
    imports[from] ??= Object.create(null);
    Object.assign(imports[from] ?? {}, {
      [name]: Object.hasOwn(offered, name) ? Reflect.get(offered, name) : crash("abort"),
    });
  }
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  const state: number = exports.tempter_state.value;
  const cells = new Int32Array(exports.memory.buffer, state, State.values);
  cells[State.tracing] = observer ? 1 : 0;
  cells[State.garbage] = garbage;
  cells[State.counted] = countCallsOf;

  let stop = new Stop("exit");
  try {
    if (observer) exports.tempter_unbuffer();
    exports._start();
  } catch (error) {
    stop = stopOf(error);
  }
  return {
    ending: stop.ending,
    ...(stop.cause && { cause: stop.cause }),
    output: output.subarray(0, written),
    fuel,
    calls: wordAt(state + 4 * State.calls),
    line: machine.line(),
    undefinedBehaviour: [...undefinedBehaviour.values()],
  };
}
