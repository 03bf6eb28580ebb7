// biome-ignore-all lint/a11y/useSemanticElements: cells are placed over a picture, which a table's layout would undo.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and points at its active cell.
import type { JSX } from "preact";
import { type Board, clamp, colOf, rowOf } from "../model/puzzle.ts";
import type { BoardInput } from "./input.ts";
import { cursorOn, onBoardKey } from "./keys.ts";
import { text } from "./messages.ts";
import { camera } from "./viewport.ts";

/** The most rows and columns that exist as elements: those around the cursor. */
const WINDOW = 16;

interface Props {
  board: Board;
  input?: BoardInput;
  note?: (cell: number) => string | undefined;
  describedBy: string;
}

function windowAround(index: number, length: number): number[] {
  const first = clamp(index - WINDOW / 2, 0, Math.max(0, length - WINDOW));
  return Array.from({ length: Math.min(WINDOW, length) }, (_, offset) => first + offset);
}

function contentOf(board: Board, cell: number): string {
  if (cell === board.start) return text.start;
  if (cell === board.door) return text.door;
  return board.walls[cell] ? text.wall : text.floor;
}

/** The board for keyboards and screen readers: clear cells that lie exactly over the picture's. */
export function CellGrid({ board, input, note, describedBy }: Props): JSX.Element {
  const { scale, origin } = camera.value;
  const active = cursorOn(board);
  const rows = windowAround(rowOf(board, active), board.rows);
  const cols = windowAround(colOf(board, active), board.cols);
  const [top = 0, left = 0] = [rows[0], cols[0]];
  const place = { "--cell": `${scale}px`, translate: `${left * scale}px ${top * scale}px` };
  const box = {
    left: `${origin.x}px`,
    top: `${origin.y}px`,
    width: `${board.cols * scale}px`,
    height: `${board.rows * scale}px`,
  };

  const cellAt = (row: number, col: number): JSX.Element => {
    const cell = row * board.cols + col;
    return (
      <div
        role="gridcell"
        id={`cell-${cell}`}
        class={cell === active ? "cursor" : undefined}
        aria-colindex={col + 1}
        aria-label={text.cell(row + 1, col + 1, contentOf(board, cell), note?.(cell))}
      />
    );
  };

  return (
    <div
      role="grid"
      class="cell-grid"
      style={box}
      tabIndex={0}
      aria-label={text.board(board.rows, board.cols)}
      aria-describedby={describedBy}
      aria-rowcount={board.rows}
      aria-colcount={board.cols}
      aria-activedescendant={`cell-${active}`}
      onKeyDown={(event) => onBoardKey(event, board, input)}
    >
      <div role="rowgroup" style={place}>
        {rows.map((row) => (
          <div key={row} role="row" aria-rowindex={row + 1}>
            {cols.map((col) => cellAt(row, col))}
          </div>
        ))}
      </div>
    </div>
  );
}
