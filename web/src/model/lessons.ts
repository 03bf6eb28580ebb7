import { boardFromRows, type Puzzle } from "./puzzle.ts";

/** Watch teaches backtracking on this, and a program that looks only for a shortest path is sent there. */
export const BACKTRACKING_LESSON: Puzzle = { board: boardFromRows("S..D/.X../...."), time: 5 };

/** Watch teaches parity pruning on this, and a program that lacks it is sent there. */
export const PARITY_LESSON: Puzzle = { board: boardFromRows("S..../...../...../...../....D"), time: 23 };
