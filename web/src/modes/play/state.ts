import { createBookmarks } from "../../model/bookmarks.ts";
import type { PuzzleHistory } from "../../model/history.ts";
import type { Page } from "../../views/page.ts";
import { createGame, type Game } from "./game.ts";
import { createHints, type Hints } from "./hints.ts";
import { createMoveAnimation, type MoveAnimation } from "./move-animation.ts";
import { createPuzzles, type Puzzles } from "./puzzles.ts";

export interface PlayState {
  readonly history: PuzzleHistory;
  readonly game: Game;
  readonly hints: Hints;
  readonly animation: MoveAnimation;
  readonly puzzles: Puzzles;
}

export function createPlayState(page: Page): PlayState {
  const { history, worker, tabStore } = page;
  const game = createGame(history, worker, createBookmarks(tabStore, "game"));
  return {
    history,
    game,
    hints: createHints(page, game),
    animation: createMoveAnimation(),
    puzzles: createPuzzles(page, game),
  };
}
