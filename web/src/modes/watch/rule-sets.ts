// Sets of pruning rules. On the page a set is a number, whose bit i is the i-th rule of rules/table.ts.
import type { Rule } from "../../model/search.ts";
import { RULE_NAMES, RULES } from "./rules/table.ts";

export type RuleSet = number;

export const bitOf = (rule: Rule): RuleSet => 1 << RULE_NAMES.indexOf(rule);
export const rulesIn = (set: RuleSet): Rule[] => RULE_NAMES.filter((rule) => set & bitOf(rule));

export const firstRules = (count: number): RuleSet => (1 << count) - 1;

/** No rule, then each added to those before it. */
export const CUMULATIVE_SETS: readonly RuleSet[] = Array.from({ length: RULE_NAMES.length + 1 }, (_, count) =>
  firstRules(count),
);

/** As a link's `rules` option. */
export const encodeRules = (set: RuleSet): string =>
  rulesIn(set)
    .map((rule) => RULES[rule].letter)
    .join("") || "0";

export const decodeRules = (option: string | undefined): RuleSet =>
  option === undefined
    ? bitOf("parity")
    : RULE_NAMES.reduce((set, rule) => (option.includes(RULES[rule].letter) ? set | bitOf(rule) : set), 0);
