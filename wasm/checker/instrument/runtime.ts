// The functions that instrumented code calls, in LLVM IR, and the linker's flags that go with them.
// They call the host only in a traced run, so one build serves both for thousands of tests and for their explanation,
// and a fault that depends on the layout of memory is the same in both.

/** The judge allows 32 MB, but counts only the pages that are touched, and students declare far more. */
export const MAX_MEMORY = 128 << 20;

/**
 * A right search is under 50 calls deep, or a few hundred with helpers between. Browsers' stacks end at several
 * thousand, each at another place, and the verdict must not depend on that.
 */
const MAX_DEPTH = 1000;

/** The cells of `tempter_state`, which the host reads and writes. */
export const State = { line: 0, tracing: 1, garbage: 2, counted: 3, calls: 4, callerLine: 5, values: 6 } as const;

/** The most values that one test or call passes to the host. More would show more, and slow every test. */
export const MAX_VALUES = 8;

export const stateCell = (index: number): string => `getelementptr (i32, ptr @tempter_state, i32 ${index})`;

/** Linux gives 8 MB. Thousands of instances of that size keep the garbage collector busy, so only large arrays get it. */
export function stackSizeFor(ir: string): number {
  const elementsOf = (type: string): number =>
    [...type.matchAll(/\[(\d+) x/g)].reduce((product, [, length]) => product * Number(length), 1);
  const types = [...ir.matchAll(/= alloca (\[.*)|^%.* = type (.*)/gm)].map(
    ([, local, struct]) => local ?? struct ?? "",
  );
  return types.some((type) => elementsOf(type) > 500) ? 8 << 20 : 1 << 19;
}

/** The linker leaves the memory between the stack and `dataStart` alone. */
export const linkerFlagsFor = (stackSize: number, dataStart: number): string[] => [
  // With the stack first, overflowing it traps, and spoils no data.
  "--stack-first",
  `-z,stack-size=${stackSize}`,
  `--global-base=${dataStart}`,
  `--max-memory=${MAX_MEMORY}`,
  "--export=tempter_state",
  "--export=tempter_globals",
  "--export=tempter_unbuffer",
  "--strip-all",
  ...["freopen", "fflush", "fclose", "system", "clock", "sbrk"].map((name) => `--wrap=${name}`),
];

const IMPORTS: Readonly<Record<string, string>> = {
  refuel: "i32 (i32)",
  enter: "void (i32)",
  leave: "void (i32, i32)",
  test: "i32 (i32, i32, ptr)",
  store: "void (i32, ptr, i32)",
  noValue: "void (i32)",
  badIndex: "void (ptr, i32)",
  tooDeep: "void ()",
  outOfMemory: "void ()",
  badMemory: "void ()",
  nullPointer: "void ()",
  divideByZero: "void ()",
};

const imports = Object.entries(IMPORTS).map(([name, type]) => {
  const attributes = `"wasm-import-module"="tempter" "wasm-import-name"="${name}"`;
  return `declare ${type.replace(" (", ` @host.${name}(`)} ${attributes}`;
});

/** Goes on to the label `traced` in a traced run, and to `done` otherwise. */
const ifTracing = `
  %tracing = load i32, ptr ${stateCell(State.tracing)}
  %is = icmp ne i32 %tracing, 0
  br i1 %is, label %traced, label %done
traced:`;

/** What the runtime defines or declares itself, so the program's own declarations of these must go. */
export const RUNTIME_SYMBOLS = /@(?:__ubsan_handle_\w+|__tempter_bad_element)\(/;

/** What the runtime needs of the C library. Each is added unless the program has declared it. */
export const LIBRARY_DECLARATIONS: Readonly<Record<string, string>> = {
  "@stdin": "@stdin = external constant ptr",
  "@stdout": "@stdout = external constant ptr",
  "@setvbuf": "declare i32 @setvbuf(ptr, ptr, i32, i32)",
};

export const RUNTIME = `
${imports.join("\n")}

@tempter_state = global [${State.values + MAX_VALUES} x i32] zeroinitializer
; WebAssembly globals, which no stray pointer can reach.
@tempter.fuel = internal addrspace(1) global i32 0
@tempter.depth = internal addrspace(1) global i32 0

; The host hands fuel out in portions, so it hears from an endless loop, and a browser can stop its worker.
define internal void @tempter.burn(i32 %cost) {
  %before = load i32, ptr addrspace(1) @tempter.fuel
  %left = sub i32 %before, %cost
  store i32 %left, ptr addrspace(1) @tempter.fuel
  %empty = icmp slt i32 %left, 0
  br i1 %empty, label %refuel, label %done
refuel:
  %filled = call i32 @host.refuel(i32 %left)
  store i32 %filled, ptr addrspace(1) @tempter.fuel
  ret void
done:
  ret void
}

define internal void @tempter.enter(i32 %function) {
  %before = load i32, ptr addrspace(1) @tempter.depth
  %depth = add i32 %before, 1
  store i32 %depth, ptr addrspace(1) @tempter.depth
  %deep = icmp sgt i32 %depth, ${MAX_DEPTH}
  br i1 %deep, label %overflow, label %within
overflow:
  call void @host.tooDeep()
  unreachable
within:
  %counted = load i32, ptr ${stateCell(State.counted)}
  %same = icmp eq i32 %counted, %function
  %one = zext i1 %same to i32
  %calls = load i32, ptr ${stateCell(State.calls)}
  %more = add i32 %calls, %one
  store i32 %more, ptr ${stateCell(State.calls)} ${ifTracing}
  call void @host.enter(i32 %function)
  ret void
done:
  ret void
}

define internal void @tempter.leave(i32 %function, i32 %result) {
  %before = load i32, ptr addrspace(1) @tempter.depth
  %depth = sub i32 %before, 1
  store i32 %depth, ptr addrspace(1) @tempter.depth ${ifTracing}
  call void @host.leave(i32 %function, i32 %result)
  ret void
done:
  ret void
}

; The host may force the other outcome.
define internal i1 @tempter.test(i32 %site, i1 %outcome, ptr %element) { ${ifTracing}
  %given = zext i1 %outcome to i32
  %taken = call i32 @host.test(i32 %site, i32 %given, ptr %element)
  %forced = icmp ne i32 %taken, 0
  ret i1 %forced
done:
  ret i1 %outcome
}

define internal void @tempter.store(i32 %site, ptr %address, i32 %value) { ${ifTracing}
  call void @host.store(i32 %site, ptr %address, i32 %value)
  ret void
done:
  ret void
}

; WebAssembly would trap by itself, but some builds of Chromium then lose the whole tab.
declare i32 @llvm.wasm.memory.size.i32(i32)
define internal void @tempter.checkAddress(ptr %address) {
  %pages = call i32 @llvm.wasm.memory.size.i32(i32 0)
  %bytes = shl i32 %pages, 16
  %last = sub i32 %bytes, 8
  %number = ptrtoint ptr %address to i32
  %outside = icmp ugt i32 %number, %last
  br i1 %outside, label %fault, label %done
fault:
  call void @host.badMemory()
  unreachable
done:
  ret void
}

define internal void @tempter.checkReturn(i32 %function, i1 %assigned) {
  br i1 %assigned, label %done, label %missing
missing:
  call void @host.noValue(i32 %function)
  ret void
done:
  ret void
}

; Without buffers, each byte is read or written while its own line of the program runs.
define void @tempter_unbuffer() {
  %in = load ptr, ptr @stdin
  %out = load ptr, ptr @stdout
  call i32 @setvbuf(ptr %in, ptr null, i32 2, i32 0)
  call i32 @setvbuf(ptr %out, ptr null, i32 2, i32 0)
  ret void
}

define internal void @__ubsan_handle_out_of_bounds(ptr %about, i32 %index) {
  call void @host.badIndex(ptr %about, i32 %index)
  ret void
}
define internal void @__tempter_bad_element() {
  call void @host.badIndex(ptr null, i32 0)
  ret void
}
define internal void @__ubsan_handle_type_mismatch_v1(ptr, i32) {
  call void @host.nullPointer()
  unreachable
}
define internal void @__ubsan_handle_divrem_overflow(ptr, i32, i32) {
  call void @host.divideByZero()
  unreachable
}

; What students leave in for their own machines, and the judge lets pass, does nothing.
define ptr @__wrap_freopen(ptr, ptr, ptr %stream) { ret ptr %stream }
define i32 @__wrap_fflush(ptr) { ret i32 0 }
define i32 @__wrap_fclose(ptr) { ret i32 0 }
define i32 @__wrap_system(ptr) { ret i32 0 }
define i64 @__wrap_clock() { ret i64 0 }

declare ptr @__real_sbrk(i32)
define ptr @__wrap_sbrk(i32 %bytes) {
  %start = call ptr @__real_sbrk(i32 %bytes)
  %refused = icmp eq ptr %start, inttoptr (i32 -1 to ptr)
  br i1 %refused, label %full, label %done
full:
  call void @host.outOfMemory()
  unreachable
done:
  ret ptr %start
}
`;
