// Puts the solver's codes and numbers into words.
import type { Counts } from "#engine";
import { number } from "../i18n/messages.ts";
import { text } from "./messages.ts";

/** Counts with more digits than this are rounded. */
const EXACT_DIGITS = 15;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A decimal string of any size: `1,024`, or `≈ 1.82 × 10²⁹`. */
export function largeNumber(digits: string): string {
  if (digits.length <= EXACT_DIGITS) return number(BigInt(digits));
  const leading = Number(`${digits.charAt(0)}.${digits.slice(1, EXACT_DIGITS)}`);
  const [mantissa, carry] = leading.toExponential(2).split("e");
  const exponent = String(digits.length - 1 + Number(carry));
  return `≈ ${mantissa} × 10${exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

export function howMany(counts: Counts | undefined, time: number): string {
  const paths = counts?.byLength.find(({ length }) => length === time)?.paths;
  if (paths === undefined) return "";
  return paths === "1" ? text.onlyPath : text.oneOf(largeNumber(paths));
}
