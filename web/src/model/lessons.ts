import { boardFromRows, type Puzzle } from "./puzzle.ts";

/** Watch teaches parity pruning on this, and a program that lacks it is sent there. */
export const PARITY_LESSON: Puzzle = { board: boardFromRows("S..../...../...../...../....D"), time: 23 };
