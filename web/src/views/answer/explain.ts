// Puts the solver's codes and numbers into words.

import type { Language } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import type { Verdict } from "../../model/times.ts";
import type { Analysis } from "../analysis.ts";
import { messages as sharedMessages } from "../messages.ts";
import { whyNot, workingOf } from "../proof/sentence.ts";
import { messages } from "./messages.ts";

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

/** The number of paths of the asked T, in decimal, if they have been counted and there is one. */
export const pathsAt = ({ counts, puzzle }: Analysis): string | undefined =>
  counts?.byLength.find(({ length }) => length === puzzle.time)?.paths;

export function howMany(known: Analysis, language: Language): string {
  const text = messages[language];
  const paths = pathsAt(known);
  if (paths === undefined) return "";
  return paths === "1" ? text.onlyPath : text.oneOf(largeNumber(paths));
}

/** Nothing while the solver is still at work on this T, or has failed before answering. */
export function verdictOf({ answer, phase, failure }: Analysis): Verdict | undefined {
  if (answer && answer.verdict !== "UNKNOWN") return answer.verdict;
  return phase === "askedTime" || failure ? undefined : "UNKNOWN";
}

/** The steps behind the sentence of a NO, where it has any. */
export const stepsOf = ({ answer, proof, puzzle }: Analysis, language: Language): string[] =>
  answer?.verdict === "NO" && proof ? workingOf({ puzzle, answer, proof }, language) : [];

export function sentenceOf({ answer, proof, puzzle, outOfMemory }: Analysis, language: Language): string {
  const text = messages[language];
  if (answer?.verdict === "YES") return text.yes(puzzle.time);
  if (answer?.verdict === "NO" && proof) return whyNot({ puzzle, answer, proof }, language);
  if (answer?.failedCheck) return sharedMessages[language].failedCheck;
  return outOfMemory ? text.outOfMemory : text.unknown;
}
