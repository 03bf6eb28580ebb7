import { createStoredChoice, type StoredChoice } from "../../lib/storage.ts";
import { createBookmarks } from "../../model/bookmarks.ts";
import type { PuzzleHistory } from "../../model/history.ts";
import type { Page } from "../../views/page.ts";
import type { Difficulty } from "../../worker/jobs/play.ts";
import { createGame, type Game } from "./game.ts";
import { createHints, type Hints } from "./hints.ts";
import { createMoveAnimation, type MoveAnimation } from "./move-animation.ts";

export const SIDES = ["4", "5", "6", "7", "8", "9", "10"] as const;
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export interface PlayState {
  readonly history: PuzzleHistory;
  readonly game: Game;
  readonly hints: Hints;
  readonly animation: MoveAnimation;
  // Of the next new puzzle.
  readonly side: StoredChoice<(typeof SIDES)[number]>;
  readonly difficulty: StoredChoice<Difficulty>;
}

export function createPlayState({ history, worker, store, tabStore }: Page): PlayState {
  const game = createGame(history, worker, createBookmarks(tabStore, "game"));
  return {
    history,
    game,
    hints: createHints(history, worker, game),
    animation: createMoveAnimation(),
    side: createStoredChoice(store, "puzzleSize", SIDES, () => "6"),
    difficulty: createStoredChoice(store, "puzzleDifficulty", DIFFICULTIES, () => "medium"),
  };
}
