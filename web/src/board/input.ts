/** What a mode does with the board's clicks, drags and keys. The board itself only pans, zooms and moves its cursor. */
export interface BoardInput {
  /** Cells that hold something to drag. A finger on one always drags it, and a small one is easier to hit. */
  readonly handles: readonly number[];
  /** Whether a drag from any other cell means something too, so that a finger needs the Draw switch. */
  readonly draws?: boolean;
  /** A press on a cell. The result is called with each further cell that the drag reaches. */
  press(cell: number): (cell: number) => void;
  /** A key, before the board sees it. True if it was used. */
  key(event: KeyboardEvent, cursor: number): boolean;
  /** The keyboard moved the cursor. */
  cursorMoved?(event: KeyboardEvent, from: number, to: number): void;
}
