import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { palettes } from "../board/drawing/palette.ts";
import { type Board, colOf, rowOf } from "../model/puzzle.ts";
import { usePage } from "./page.ts";

/** The canvas's longer side, in pixels: enough for a dense screen, and for one pixel a cell. */
const SIDE = 256;

/** A board in plain colours. An end below 0 is left out. */
export function SmallBoard({ board, onClick }: { board: Board; onClick?: (event: MouseEvent) => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = palettes[usePage().theme.value];
  const scale = Math.floor(SIDE / Math.max(board.rows, board.cols));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const gap = Math.floor(scale / 16);
    const fill = (cell: number, colour: string): void => {
      context.fillStyle = colour;
      context.fillRect(
        colOf(board, cell) * scale + gap,
        rowOf(board, cell) * scale + gap,
        scale - 2 * gap,
        scale - 2 * gap,
      );
    };
    context.clearRect(0, 0, SIDE, SIDE);
    for (const [cell, wall] of board.walls.entries()) fill(cell, wall ? palette.wall : palette.floor);
    if (board.start >= 0) fill(board.start, palette.start);
    if (board.door >= 0) fill(board.door, palette.door);
  }, [board, palette]);
  return <canvas ref={canvas} width={board.cols * scale} height={board.rows * scale} onClick={onClick} />;
}
