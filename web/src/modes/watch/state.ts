import { computed, type ReadonlySignal } from "@preact/signals";
import type { Page } from "../../views/page.ts";
import { createPlayer, type Player } from "../../views/stepper/player.ts";
import { createReplay, type Replay } from "./replay.ts";
import { decodeRules, encodeRules, type RuleSet } from "./rule-sets.ts";
import { createTotals, type Totals } from "./totals.ts";

export interface WatchState {
  /** The rules that are on. The link carries them. */
  readonly rules: ReadonlySignal<RuleSet>;
  setRules(rules: RuleSet): void;
  readonly replay: Replay;
  readonly player: Player;
  readonly totals: Totals;
}

export function createWatchState(page: Page): WatchState {
  const { link } = page;
  const rules = computed(() => decodeRules(link.options.value.r));
  const replay = createReplay(page, rules);
  return {
    rules,
    setRules: (next) => link.setOption("r", encodeRules(next)),
    replay,
    player: createPlayer(replay),
    totals: createTotals(page, rules),
  };
}
