import { boardFromRows, type Puzzle } from "./puzzle.ts";

const example = (time: number, ...rows: string[]): Puzzle => ({ board: boardFromRows(rows.join("/")), time });

export const examples = {
  welcome: example(15, "S..X..", ".X....", "...XX.", "X.....", "..X..D"),
  sampleOne: example(5, "S.X.", "..X.", "..XD", "...."),
  sampleTwo: example(5, "S.X.", "..X.", "...D"),
  parity: example(23, "S....", ".....", ".....", ".....", "....D"),
  everyCell: example(35, "S.....", "......", "......", "......", "......", "D....."),
  gaps: example(10, "S.....D", ".X.XXX.", ".X.XXX.", "...XXX.", "XX.XXX.", "XX....."),
  rooms: example(
    120,
    "S....X.....X....",
    ".....X..........",
    "...........X....",
    ".....X.....X....",
    "XX.XXX.....XX.XX",
    ".....XXX.XXX....",
    ".....X.....X....",
    "...........X....",
    ".....X..X.......",
    ".....X.....X....",
    "X.XXXXXX.XXXXX.X",
    ".....X.....X....",
    "................",
    ".....X.....X...D",
  ),
} satisfies Record<string, Puzzle>;

export type ExampleName = keyof typeof examples;
