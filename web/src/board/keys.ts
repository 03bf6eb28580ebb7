// The keys of the ARIA grid pattern, and zooming.

import { clamp } from "../lib/numbers.ts";
import { type Board, colOf, rowOf } from "../model/puzzle.ts";
import type { BoardInput } from "./input.ts";
import { type Viewport, ZOOM_STEP } from "./viewport.ts";

/** The rows that Page Up and Page Down move. */
const PAGE = 10;

const zoomKeys: Record<string, (viewport: Viewport) => void> = {
  "+": (viewport) => viewport.zoom(ZOOM_STEP),
  "=": (viewport) => viewport.zoom(ZOOM_STEP),
  "-": (viewport) => viewport.zoom(1 / ZOOM_STEP),
  "0": (viewport) => viewport.showWholeBoard(),
};

export const hasCommandKey = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Where a key takes the cursor, if it is one that moves it. */
function destination(board: Board, from: number, event: KeyboardEvent): number | undefined {
  const toCorner = event.ctrlKey || event.metaKey ? board.rows : 0;
  const jumps: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE, 0],
    PageDown: [PAGE, 0],
    Home: [-toCorner, -board.cols],
    End: [toCorner, board.cols],
  };
  const jump = jumps[event.key];
  if (!jump || event.altKey) return undefined;
  const row = clamp(rowOf(board, from) + jump[0], 0, board.rows - 1);
  return row * board.cols + clamp(colOf(board, from) + jump[1], 0, board.cols - 1);
}

export function onBoardKey(event: KeyboardEvent, viewport: Viewport, board: Board, input?: BoardInput): void {
  const from = viewport.cursorOn(board);
  if (!input?.key(event, from)) {
    const to = destination(board, from, event);
    const zoomKey = hasCommandKey(event) ? undefined : zoomKeys[event.key];
    if (to === undefined && !zoomKey) return;
    zoomKey?.(viewport);
    if (to !== undefined) {
      viewport.cursor.value = to;
      input?.cursorMoved?.(event, from, to);
    }
  }
  event.preventDefault();
  viewport.scrollTo(viewport.cursorOn(board));
}
