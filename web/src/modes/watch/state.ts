// The search that is being watched: the page's puzzle, under the rules in the link.
import { computed } from "@preact/signals";
import { linkOptions, setLinkOption } from "../../app/address.ts";
import { puzzle } from "../../model/store.ts";
import { decodeRules, encodeRules } from "./rules.ts";

export const rules = computed(() => decodeRules(linkOptions.value.r));

export const subject = computed(() => ({ puzzle: puzzle.value, rules: rules.value }));

export function setRules(next: number): void {
  setLinkOption("r", encodeRules(next));
}
