// A link's walls: a bitmap, or the lengths of runs where that is shorter. docs/links.md describes both.
import { DIGITS, fromBase62, toBase62 } from "./base62.ts";

/** 2^47 < 62^8, and both are safe integers. */
const BLOCK = 47;
/** A run's length is written in base 31; the upper 31 digits say that more follow. */
const RUN_BASE = 31;

const digitsFor = (bits: number): number => toBase62(2 ** bits - 1).length;

export function encodeWalls(walls: Uint8Array): string {
  const [bitmap, runs] = [encodeBitmap(walls), encodeRuns(walls)];
  return runs.length < bitmap.length ? `r${runs}` : `b${bitmap}`;
}

/** Nothing unless the field describes exactly `size` cells. */
export function decodeWalls(field: string, size: number): Uint8Array | undefined {
  if (field.startsWith("b")) return decodeBitmap(field.slice(1), size);
  return field.startsWith("r") ? decodeRuns(field.slice(1), size) : undefined;
}

function encodeBitmap(walls: Uint8Array): string {
  let digits = "";
  for (let first = 0; first < walls.length; first += BLOCK) {
    const block = walls.subarray(first, first + BLOCK);
    const value = block.reduceRight((sum, wall) => sum * 2 + wall, 0);
    digits += toBase62(value, digitsFor(block.length));
  }
  return digits;
}

function decodeBitmap(digits: string, size: number): Uint8Array | undefined {
  const walls = new Uint8Array(size);
  let read = 0;
  for (let first = 0; first < size; first += BLOCK) {
    const bits = Math.min(BLOCK, size - first);
    const width = digitsFor(bits);
    let value = fromBase62(digits.slice(read, read + width));
    read += width;
    for (let bit = 0; bit < bits; bit++, value = Math.floor(value / 2)) walls[first + bit] = value % 2;
    if (value > 0) return undefined;
  }
  return read === digits.length ? walls : undefined;
}

function encodeRuns(walls: Uint8Array): string {
  let digits = "";
  for (let first = 0, wall = 0; first < walls.length; wall = 1 - wall) {
    const found = walls.indexOf(1 - wall, first);
    const end = found < 0 ? walls.length : found;
    let length = end - first;
    for (; length >= RUN_BASE; length = Math.floor(length / RUN_BASE)) {
      digits += DIGITS.charAt(RUN_BASE + (length % RUN_BASE));
    }
    digits += DIGITS.charAt(length);
    first = end;
  }
  return digits;
}

function decodeRuns(digits: string, size: number): Uint8Array | undefined {
  const walls = new Uint8Array(size);
  let [first, wall, length, weight] = [0, 0, 0, 1];
  for (const digit of digits) {
    const value = DIGITS.indexOf(digit);
    length += (value % RUN_BASE) * weight;
    weight *= RUN_BASE;
    if (value >= RUN_BASE) continue;
    walls.fill(wall, first, first + length);
    [first, wall, length, weight] = [first + length, 1 - wall, 0, 1];
  }
  return first === size && weight === 1 ? walls : undefined;
}
