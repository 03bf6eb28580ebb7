// Which puzzle is played. The one whose solution was just on the screen is no puzzle, so Play sets another.

import { type ReadonlySignal, signal } from "@preact/signals";
import { freshSeed } from "../../lib/numbers.ts";
import { createStoredChoice, type StoredChoice } from "../../lib/storage.ts";
import { DIFFICULTIES, type Difficulty, PUZZLE_SIDES, type PuzzleSide } from "../../model/new-puzzles.ts";
import { type Puzzle, samePuzzle } from "../../model/puzzle.ts";
import type { Page } from "../../views/page.ts";
import type { JobOutcome } from "../../worker/client.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import type { Game } from "./game.ts";

export interface Puzzles {
  // Of the next new puzzle.
  readonly side: StoredChoice<PuzzleSide>;
  readonly difficulty: StoredChoice<Difficulty>;
  /** "arriving" is while the first puzzle is made. The board that it replaces is not shown meanwhile. */
  readonly status: ReadonlySignal<"arriving" | "working" | JobOutcome>;
  /** True if the new puzzle is on the board. */
  makeNew(): Promise<boolean>;
  stop(): void;
  enter(): void;
  leave(): void;
}

export function createPuzzles({ history, documents, link, temporaryPuzzle, worker, store }: Page, game: Game): Puzzles {
  const side = createStoredChoice(store, "puzzleSize", PUZZLE_SIDES, () => "6");
  const difficulty = createStoredChoice(store, "puzzleDifficulty", DIFFICULTIES, () => "medium");
  const status = signal<Puzzles["status"]["value"]>("done");
  const request = createLatestRequest();
  /** The puzzle whose answer was on the screen when the user came. */
  let seen: Puzzle | undefined;
  /** One that was set unasked, and left unsolved. */
  let waiting: Puzzle | undefined;

  const make = async (meanwhile: "arriving" | "working", show: (made: Puzzle) => void): Promise<boolean> => {
    status.value = meanwhile;
    const options = { side: Number(side.value), difficulty: difficulty.value, seed: freshSeed() };
    const outcome = await worker.run("generatePuzzle", options, (made) => made && show(made), request.begin());
    if (outcome !== "stopped") status.value = outcome;
    return outcome === "done";
  };
  const stop = (): void => {
    request.cancel();
    status.value = "stopped";
  };
  // A puzzle that is still on its way must not replace one that the user has opened since.
  history.puzzle.subscribe(() => status.peek() !== "done" && stop());

  return {
    side,
    difficulty,
    status,
    makeNew: () =>
      make("working", (made) => {
        status.value = "done";
        history.open(made, "given");
      }),
    stop,
    enter() {
      if (link.answerHidden.on) return;
      seen = history.puzzle.peek();
      if (game.isUnderWay()) return;
      if (waiting) return temporaryPuzzle.show(waiting);
      void make("arriving", (made) => {
        status.value = "done";
        temporaryPuzzle.show(made);
      });
    },
    leave() {
      const { origin, content } = documents.slots.maze.current.peek();
      const unsolved = game.position.peek().status !== "won";
      if (temporaryPuzzle.active.peek()) waiting = unsolved ? content : undefined;
      // The next mode would show the solution.
      else if (unsolved && origin !== "user" && !(seen && samePuzzle(seen, content))) link.answerHidden.set(true);
    },
  };
}
