// For each rule, a board where adding it to the rules before it makes all the difference.
import { boardFromRows, type Puzzle } from "../../model/puzzle.ts";
import type { Rule } from "./rules.ts";

const lesson = (rows: string, time: number): Puzzle => ({ board: boardFromRows(rows), time });

export const lessons: Readonly<Record<Rule, Puzzle>> = {
  parity: lesson("S..../...../...../...../....D", 23),
  distance: lesson("........./........./........./S.......D/........./........./.........", 8),
  cells: lesson("S..../...../..X../...../....D", 24),
  reach: lesson("....D/....S/...../...../.....", 23),
  dead_ends: lesson("...../...../S..../...../.X..D", 22),
  colours: lesson(".XD..X/....../....../X...../...S../......", 31),
};
