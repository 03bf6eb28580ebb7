// Reads and writes the binary format of WebAssembly, only as deeply as the checker needs.

export const Section = { memory: 5, export: 7, code: 10 } as const;

/** The magic number and the version come before the first section. */
const HEADER_BYTES = 8;

export class Reader {
  readonly bytes: Uint8Array;
  offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.bytes = bytes;
    this.offset = offset;
  }

  byte(): number {
    return this.bytes[this.offset++] ?? 0;
  }

  /** An unsigned LEB128 number. It also skips a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** A length, and then that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }
}

/** An unsigned number in LEB128. */
export function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];
}

export function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

export interface FoundSection {
  readonly content: Uint8Array;
  /** The whole module, with other content in this section. */
  replacedBy(content: ArrayLike<number>): Uint8Array<ArrayBuffer>;
}

/** `module` may be only the start of one. Gives nothing unless it holds the whole section. */
export function findSection(module: Uint8Array, wanted: number): FoundSection | undefined {
  const reader = new Reader(module, HEADER_BYTES);
  while (reader.offset < module.length) {
    const id = reader.byte();
    const before = module.subarray(0, reader.offset);
    const content = reader.sized();
    if (id !== wanted || reader.offset > module.length) continue;
    const after = module.subarray(reader.offset);
    return { content, replacedBy: (other) => joined([before, encoded(other.length), other, after]) };
  }
  return undefined;
}
