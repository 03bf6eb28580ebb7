import { signal } from "@preact/signals";
import type { Board } from "../../model/puzzle.ts";
import type { Layer } from "./shapes.ts";

/** What a picture says of itself once it has left the page. */
export interface Caption {
  readonly time: number;
  readonly verdict?: "YES" | "NO" | "UNKNOWN";
  readonly sentences: readonly string[];
}

export interface Drawing {
  readonly board: Board;
  /** The whole picture, from the floor up. */
  readonly layers: readonly Layer[];
  /** Called only for a saved picture, whose view then follows the signals that it reads. */
  readonly caption: () => Caption;
}

/** What is on the screen, whichever mode drew it. */
export const shown = signal<Drawing | undefined>(undefined);
