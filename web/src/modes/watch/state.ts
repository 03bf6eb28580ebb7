import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { createBookmarks } from "../../model/bookmarks.ts";
import { encodePuzzle } from "../../model/link/format.ts";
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
  /** Shows the step where this search was left, or the first if the puzzle or the rules have changed since. */
  resume(): void;
}

export function createWatchState(page: Page): WatchState {
  const { link } = page;
  const rules = computed(() => decodeRules(link.options.value.r));
  const replay = createReplay(page, rules);
  const player = createPlayer(replay);

  const search = computed(() => [...encodePuzzle(page.history.puzzle.value), rules.value].join("-"));
  const bookmarks = createBookmarks<{ search: string; step: number; speed: number }>(page.tabStore, "replay");
  player.speed.value = bookmarks.get("last")?.speed ?? player.speed.peek();
  effect(() => {
    const step = replay.frame.value?.soFar.steps;
    if (step !== undefined) bookmarks.set("last", { search: search.value, step, speed: player.speed.value });
  });

  return {
    rules,
    setRules: (next) => link.setOption("r", encodeRules(next)),
    replay,
    player,
    resume() {
      const last = bookmarks.get("last");
      player.goTo(last?.search === search.peek() ? last.step : 0);
    },
    totals: createTotals(page, rules),
  };
}
