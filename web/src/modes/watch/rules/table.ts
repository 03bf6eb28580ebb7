// The pruning rules as the page shows them. The type check fails until each rule of the solver has a row. The lessons,
// the switches and the program follow the order of the rows, which must be the solver's.
import type { NodeResult } from "#engine";
import type { Rule } from "../../../model/search.ts";
import { cells } from "./cells.ts";
import { colours } from "./colours.ts";
import { deadEnds } from "./dead-ends.ts";
import { distance } from "./distance.ts";
import { parity } from "./parity.ts";
import { reach } from "./reach.ts";
import type { RuleRow } from "./rule.ts";

export const RULES: { readonly [Name in Rule]: RuleRow<Name> } = {
  parity,
  distance,
  cells,
  reach,
  dead_ends: deadEnds,
  colours,
};

export const RULE_NAMES = Object.keys(RULES) as readonly Rule[];

export const isRule = (outcome: NodeResult["outcome"]): outcome is Rule => outcome in RULES;
