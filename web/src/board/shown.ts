import { signal } from "@preact/signals";
import type { Layer } from "../drawing/shapes.ts";
import type { Board } from "../puzzle/puzzle.ts";

export interface Drawing {
  readonly board: Board;
  readonly layers: readonly Layer[];
}

/** What is on the screen, whichever mode drew it. */
export const shown = signal<Drawing | undefined>(undefined);
