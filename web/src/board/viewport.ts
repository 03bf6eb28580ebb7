import { signal } from "@preact/signals";
import type { Board } from "../model/puzzle.ts";
import { Camera } from "./camera.ts";
import type { Drawing } from "./drawing/drawing.ts";

export const ZOOM_STEP = 1.6;

/** How a board is being looked at, and what is drawn on it. The page's own viewport outlives any one mode. */
export class Viewport {
  readonly camera = signal(new Camera({ rows: 1, cols: 1, width: 0, height: 0 }));
  /** The cell that the keyboard acts on. It may lie past the end of a board that has shrunk. */
  readonly cursor = signal(0);
  /** Whether a finger's drag draws. Otherwise it scrolls the page, or pans a zoomed board. */
  readonly fingerDraws = signal(false);
  /** True during a drag that edits the puzzle. Work that can wait for its end, such as writing the link, does. */
  readonly dragging = signal(false);
  /** What is on the screen, whichever mode drew it. */
  readonly drawing = signal<Drawing | undefined>(undefined);

  zoom(factor: number): void {
    this.camera.value = this.camera.value.zoomedBy(factor);
  }

  showWholeBoard(): void {
    this.camera.value = new Camera(this.camera.value.extent);
  }

  scrollTo(cell: number): void {
    this.camera.value = this.camera.peek().showing(cell);
  }

  cursorOn(board: Board): number {
    return Math.min(this.cursor.value, board.walls.length - 1);
  }
}
