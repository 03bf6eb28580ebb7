// What can be asked of the puzzle generator.
import type { MainModule } from "#engine";

export type Difficulty = Parameters<MainModule["beginPuzzle"]>[1];
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export const PUZZLE_SIDES = ["4", "5", "6", "7", "8", "9", "10"] as const;
export type PuzzleSide = (typeof PUZZLE_SIDES)[number];
