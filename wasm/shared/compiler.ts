// The compiler as a site offers it: the files of @yowasp/clang, cut into parts that are each gzipped. The build checks
// these figures against the package.

export const COMPILER = {
  version: "22.0.0-git20695-13",
  /** Of all the parts, as they are sent. */
  megabytes: 27,
  /** In bytes, unpacked. */
  files: {
    "llvm.core.wasm": 74_467_624,
    "llvm.core2.wasm": 37_626,
    "llvm.core3.wasm": 5_458,
    "llvm.core4.wasm": 787,
    "llvm-resources.tar": 29_634_560,
  },
} as const;

/** Unpacked. A dropped connection loses one part, so smaller ones lose less; but they pack worse, and take more trips. */
const PART_BYTES = 4 * 2 ** 20;

export interface Part {
  /** From the top of the site. It does not end in `.gz`, since some hosts would then unpack it on the way. */
  readonly path: string;
  readonly file: string;
  readonly offset: number;
  readonly length: number;
}

export const PARTS: readonly Part[] = Object.entries(COMPILER.files).flatMap(([file, size]) =>
  Array.from({ length: Math.ceil(size / PART_BYTES) }, (_, index) => {
    const offset = index * PART_BYTES;
    const length = Math.min(PART_BYTES, size - offset);
    return { path: `compiler/${COMPILER.version}/${file}.${offset}-${offset + length}.bin`, file, offset, length };
  }),
);
