// Takes what the compiler prints straight from its memory.
//
// Clang writes IR with no buffer, one word at a time. The package passes each write through several layers, which takes
// ten times as long as the compile itself. It has no option for this, so we replace one system call as the compiler starts.

const [STANDARD_OUTPUT, SUCCESS] = [1, 0];

type Write = (descriptor: number, list: number, count: number, total: number) => number;

/** Runs `start`, which must start the compiler once. `onOutput` gets views that are valid only during the call. */
export async function withFastOutput<T>(start: () => Promise<T>, onOutput: (bytes: Uint8Array) => void): Promise<T> {
  const { instantiate } = WebAssembly;
  async function instantiateCompiler(
    module: WebAssembly.Module,
    imports?: WebAssembly.Imports,
  ): Promise<WebAssembly.Instance> {
    const system = imports?.wasi_snapshot_preview1;
    if (!system?.fd_write) return instantiate(module, imports);
    let words = new Uint32Array();
    const write: Write = (descriptor, list, count, total) => {
      if (descriptor !== STANDARD_OUTPUT) return (system.fd_write as Write)(descriptor, list, count, total);
      // Growing the memory empties the old view.
      if (words.length === 0) words = new Uint32Array((instance.exports.memory as WebAssembly.Memory).buffer);
      let written = 0;
      for (let entry = list >>> 2; entry < (list >>> 2) + 2 * count; entry += 2) {
        const bytes = new Uint8Array(words.buffer, words[entry], words[entry + 1]);
        onOutput(bytes);
        written += bytes.length;
      }
      words[total >>> 2] = written;
      return SUCCESS;
    };
    const instance = await instantiate(module, { ...imports, wasi_snapshot_preview1: { ...system, fd_write: write } });
    return instance;
  }

  // The package reads the function once, before `start` returns its promise.
  WebAssembly.instantiate = instantiateCompiler as typeof instantiate;
  try {
    return start();
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
