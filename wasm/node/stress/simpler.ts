// The puzzles that are one step simpler than a given one.
import { type Board, boardFromCells, cellsOf, colOf, type Puzzle, rowOf } from "../../../web/src/model/puzzle.ts";

/** The judge has no board with a side of 1, so a program may fairly fail on one. */
const LEAST_SIDE = 2;

/** The boards that lack one row or one column. */
function narrower(board: Board): Board[] {
  const cells = [...cellsOf(board)];
  const without = (lineOf: typeof rowOf, lines: number, cols: number): Board[] =>
    Array.from({ length: lines > LEAST_SIDE ? lines : 0 }, (_, line) => line)
      .filter((line) => line !== lineOf(board, board.start) && line !== lineOf(board, board.door))
      .map((line) => boardFromCells(cols, cells.filter((_, cell) => lineOf(board, cell) !== line).join("")));
  return [...without(rowOf, board.rows, board.cols), ...without(colOf, board.cols, board.cols - 1)];
}

function withOneWallLess(board: Board): Board[] {
  return [...board.walls.keys()]
    .filter((cell) => board.walls[cell])
    .map((cell) => ({ ...board, walls: board.walls.with(cell, 0) }));
}

/** Each has a smaller board, an earlier T or fewer walls, so following them always comes to an end. */
export function simpler({ board, time }: Puzzle): Puzzle[] {
  const timesUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
  const boards = narrower(board);
  return [
    ...timesUpTo(time).flatMap((sooner) =>
      boards
        .filter((smaller) => sooner <= smaller.walls.length || sooner === time)
        .map((smaller) => ({ board: smaller, time: sooner })),
    ),
    ...timesUpTo(time - 1).map((sooner) => ({ board, time: sooner })),
    ...withOneWallLess(board).map((opener) => ({ board: opener, time })),
  ];
}
