// All of the operating system that a program gets: standard input, standard output, and a standard error that keeps
// nothing. It is written out here, and not taken from a library, so that one screen shows that there is nothing else.

/** WASI's error numbers. */
const [SUCCESS, BAD_DESCRIPTOR, NOT_SUPPORTED] = [0, 8, 52];

export interface Streams {
  /** Gives up to `most` bytes; none at the end. */
  read(most: number): Uint8Array;
  write(bytes: Uint8Array): void;
  /** Is told the size of every transfer, so that it can charge for it. */
  transferred(bytes: number): void;
  exit(status: number): never;
}

type SystemCall = (...args: number[]) => number;

/** Gives the function for each import of WASI, by its name. Any that is not listed here fails. */
export function systemCalls(memory: () => ArrayBuffer, streams: Streams): (name: string) => SystemCall {
  const setWord = (address: number, value: number): void => new DataView(memory()).setUint32(address, value, true);

  /** Calls `move` on each buffer of a list, until one is not moved whole. */
  function transfer(list: number, count: number, total: number, move: (buffer: Uint8Array) => number): number {
    const view = new DataView(memory());
    let moved = 0;
    for (let entry = list; entry < list + 8 * count; entry += 8) {
      const buffer = new Uint8Array(memory(), view.getUint32(entry, true), view.getUint32(entry + 4, true));
      const size = move(buffer);
      streams.transferred(size);
      moved += size;
      if (size < buffer.length) break;
    }
    setWord(total, moved);
    return SUCCESS;
  }

  const none: SystemCall = (count, size) => {
    setWord(count, 0);
    setWord(size, 0);
    return SUCCESS;
  };

  const calls: Record<string, SystemCall> = {
    fd_read: (descriptor, list, count, total) => {
      if (descriptor !== 0) return BAD_DESCRIPTOR;
      return transfer(list, count, total, (buffer) => {
        const bytes = streams.read(buffer.length);
        buffer.set(bytes);
        return bytes.length;
      });
    },
    fd_write: (descriptor, list, count, total) => {
      if (descriptor !== 1 && descriptor !== 2) return BAD_DESCRIPTOR;
      return transfer(list, count, total, (buffer) => {
        if (descriptor === 1) streams.write(buffer);
        return buffer.length;
      });
    },
    // No folder is open, so no file can be.
    fd_prestat_get: () => BAD_DESCRIPTOR,
    args_sizes_get: none,
    environ_sizes_get: none,
    args_get: () => SUCCESS,
    environ_get: () => SUCCESS,
    proc_exit: (status) => streams.exit(status),
  };
  return (name) => (Object.hasOwn(calls, name) ? (calls[name] as SystemCall) : () => NOT_SUPPORTED);
}
