import { signal } from "@preact/signals";
import type { PuzzleHistory } from "../../model/history.ts";
import { type Puzzle, sameBoard } from "../../model/puzzle.ts";

/** The case of the list that is on the board. */
export interface CaseSelection {
  select(puzzle: Puzzle, index: number): void;
  isSelected(puzzle: Puzzle, index: number): boolean;
}

export function createCaseSelection(history: PuzzleHistory): CaseSelection {
  // Two cases can hold the same puzzle, so the board alone does not say which was chosen.
  const selected = signal(-1);
  return {
    select(puzzle, index) {
      selected.value = index;
      history.open(puzzle, "preview");
    },
    isSelected: ({ board, time }, index) =>
      selected.value === index && time === history.time.value && sameBoard(board, history.board.value),
  };
}
