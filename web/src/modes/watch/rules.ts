// The pruning rules as switches. A set of them is a number, whose bit i is the i-th rule, as in solver/teach/pruner.hpp.
import type { Ruling } from "#engine";

export const RULES = ["parity", "distance", "cells", "reach", "dead_ends", "colours"] as const;
export type Rule = (typeof RULES)[number];

export const isRule = (outcome: Ruling["outcome"]): outcome is Rule => RULES.some((rule) => rule === outcome);
export const bitOf = (rule: Rule): number => 1 << RULES.indexOf(rule);

/** The first `count` rules. */
export const firstRules = (count: number): number => (1 << count) - 1;

/** No rule, then each added to those before it. */
export const LADDER = Array.from({ length: RULES.length + 1 }, (_, count) => firstRules(count));

export const PRESETS = { none: 0, textbook: bitOf("parity"), everything: firstRules(RULES.length) };

/** Each rule's letter in a link's `r` option. People keep links, so these may never change. */
const LETTERS = "pmfrdc";

export const encodeRules = (rules: number): string =>
  [...LETTERS].filter((_, bit) => (rules >> bit) & 1).join("") || "0";

export const decodeRules = (option: string | undefined): number =>
  option === undefined
    ? PRESETS.textbook
    : [...LETTERS].reduce((rules, letter, bit) => rules | (Number(option.includes(letter)) << bit), 0);
