// The one puzzle that every part of the page looks at.
import { computed } from "@preact/signals";
import { examples } from "./examples.ts";
import { PuzzleHistory } from "./history.ts";

export const puzzleHistory = new PuzzleHistory(examples.welcome);
export const puzzle = puzzleHistory.current;
export const board = computed(() => puzzle.value.board);
export const time = computed(() => puzzle.value.time);
