import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { palettes } from "../../board/drawing/palette.ts";
import { type Board, colOf, type Puzzle, rowOf } from "../../model/puzzle.ts";
import { usePage } from "../page.ts";

/** The canvas's longer side, in pixels: enough for a dense screen, and for one pixel a cell. */
const SIDE = 256;
/** More characters than the box can show. */
const TEXT_SHOWN = 400;

export function Thumbnail({ of }: { of: Puzzle | string }): JSX.Element {
  return (
    <span class="thumbnail" aria-hidden="true">
      {typeof of === "string" ? <code>{of.slice(0, TEXT_SHOWN).trimStart()}</code> : <SmallBoard board={of.board} />}
    </span>
  );
}

function SmallBoard({ board }: { board: Board }): JSX.Element {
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
    fill(board.start, palette.start);
    fill(board.door, palette.door);
  }, [board, palette]);
  return <canvas ref={canvas} width={board.cols * scale} height={board.rows * scale} />;
}
