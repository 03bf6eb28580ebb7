import type { Board } from "../../model/puzzle.ts";
import type { Verdict } from "../../model/times.ts";
import type { Layer } from "./shapes.ts";

/** What a picture says of itself once it has left the page. */
export interface Caption {
  readonly time: number;
  readonly verdict?: Verdict;
  readonly sentences: readonly string[];
}

export interface Drawing {
  readonly board: Board;
  /** The whole picture, from the floor up. */
  readonly layers: readonly Layer[];
  /** Called only when the picture is shared. The preview is redrawn when a signal that this reads changes. */
  readonly caption: () => Caption;
}
