// The case of the list that is on the board.
import { signal } from "@preact/signals";
import { type Puzzle, sameBoard } from "../../model/puzzle.ts";
import { puzzle, puzzleHistory } from "../../model/store.ts";

/** Two cases can hold the same puzzle, so the board alone does not say which was chosen. */
const chosen = signal(-1);

/** Cases chosen in a row are undone together, so one Undo brings back the user's own maze. */
export function putOnBoard(next: Puzzle, index: number): void {
  chosen.value = index;
  puzzleHistory.edit(next, "case");
}

export const isOnBoard = ({ board, time }: Puzzle, index: number): boolean =>
  chosen.value === index && time === puzzle.value.time && sameBoard(board, puzzle.value.board);
