// A NO with all that is needed to draw it and to word it.

import type { Answer, Proof } from "#engine";
import type { Puzzle } from "../../model/puzzle.ts";

export interface Refutation {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly proof: Proof;
  readonly nearby?: readonly string[];
}

/** The reason, or for "too late" the ceiling. */
export type Argument = Exclude<Answer["reason"] | Answer["ceiling"], "" | "too_late">;

export const argumentOf = ({ reason, ceiling }: Answer): Argument =>
  reason === "too_late" ? ceiling || "cells" : reason || "exhausted";
