// Calls Clang and its linker, which are themselves WebAssembly, with files in memory and caps on what they may use.
import type { Tree } from "@yowasp/clang";
import { encoded, findSection, joined, Reader, Section } from "../instrument/wasm-binary.ts";
import { UnsupportedProgram } from "../report.ts";
import { withFastOutput } from "./fast-output.ts";

/** The host imports it, since a page must first download it and Node need not. */
export type Clang = Pick<typeof import("@yowasp/clang"), "runLLVM" | "Exit">;

/** A program with every standard header needs about half of this. With the compiler's own code, it makes 1 GB. */
const MAX_MEMORY = 512 << 20;
const PAGE = 1 << 16;

/** The largest output that a real program leads to is its precompiled header, of up to 30 MB. */
const MAX_OUTPUT = 64 << 20;

/** The memory is declared within this many bytes. Node gives the whole module as one chunk, which is slow to copy. */
const START_BYTES = 1 << 20;

/** Passes a module through, and gives its memory a maximum. Only its start is held, since the whole is 74 MB. */
function memoryCapper(): TransformStream<Uint8Array, Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  return new TransformStream({
    transform(chunk, stream) {
      if (!start) return stream.enqueue(chunk);
      const [head, tail] = [chunk.subarray(0, START_BYTES), chunk.subarray(START_BYTES)];
      start = joined([start, head]);
      const section = findSection(start, Section.memory);
      if (!section) {
        start = joined([start, tail]);
        return;
      }
      const reader = new Reader(section.content);
      const [_memories, _hasMaximum, firstPages] = [reader.number(), reader.byte(), reader.number()];
      stream.enqueue(section.replacedBy([1, 1, ...encoded(firstPages), ...encoded(MAX_MEMORY / PAGE)]));
      if (tail.length > 0) stream.enqueue(tail);
      start = undefined;
    },
    // The compiler's small helper modules have no memory of their own.
    flush: (stream) => start && stream.enqueue(start),
  });
}

async function loadWithCap(clang: Clang): Promise<void> {
  // The package has no option for a cap, and this call is the only place where its module passes through our hands.
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = async (source) => {
    const body = (await source).body?.pipeThrough(memoryCapper());
    return compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
  };
  try {
    // With no arguments, it only loads. Its progress would otherwise be printed.
    await clang.runLLVM(null as unknown as string[], {}, { fetchProgress: () => {} });
  } finally {
    WebAssembly.compileStreaming = compileStreaming;
  }
}

const loading = new WeakMap<Clang["runLLVM"], Promise<void>>();

/** Loads the compiler, once. Nothing else may load it, or its memory has no cap. */
export function loadCompiler(clang: Clang): Promise<void> {
  const loaded = loading.get(clang.runLLVM) ?? loadWithCap(clang);
  loading.set(clang.runLLVM, loaded);
  loaded.catch(() => loading.delete(clang.runLLVM));
  return loaded;
}

export interface Outcome {
  /** Absent if the tool failed. */
  readonly output: Uint8Array<ArrayBuffer> | undefined;
  readonly errors: string;
}

/** What a tool has printed so far. */
class Printed {
  isFull = false;
  #room = new Uint8Array(1 << 16);
  #length = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#room.slice(0, this.#length);
  }

  add(bytes: Uint8Array): void {
    const length = this.#length + bytes.length;
    this.isFull = length > MAX_OUTPUT;
    if (this.isFull) throw new UnsupportedProgram("compiler_limit");
    if (length > this.#room.length) this.#room = joined([this.#room, new Uint8Array(length)]);
    this.#room.set(bytes, this.#length);
    this.#length = length;
  }
}

/** The tool must write to standard output, since the compiler's file system copies a whole file at each write. */
export async function runTool(clang: Clang, command: readonly string[], files: Tree): Promise<Outcome> {
  await loadCompiler(clang);
  const [output, errors] = [new Printed(), new Printed()];
  const options = { stderr: (bytes: Uint8Array | null) => void (bytes && errors.add(bytes)), decodeASCII: false };
  let succeeded = true;
  try {
    await withFastOutput(
      async () => clang.runLLVM([...command], files, options),
      (bytes) => output.add(bytes),
    );
  } catch (error) {
    // The compiler traps when it runs out of memory, or of stack.
    const ranOut = error instanceof WebAssembly.RuntimeError || /call stack|recursion/i.test(String(error));
    if (ranOut || errors.isFull) throw new UnsupportedProgram("compiler_limit");
    if (!(error instanceof clang.Exit)) throw error;
    succeeded = false;
  }
  return { output: succeeded ? output.bytes : undefined, errors: new TextDecoder().decode(errors.bytes) };
}
