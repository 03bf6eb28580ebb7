// Turns keys, taps and drags into moves for the game to try.

import type { BoardInput } from "../../board/input.ts";
import { hasCommandKey } from "../../board/keys.ts";
import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
import type { Game } from "./game.ts";
import type { PlayState } from "./state.ts";

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: "U", ArrowLeft: "L", ArrowDown: "D", ArrowRight: "R" };

/** The moves straight from one cell to another in its row or its column. */
function straightLine(board: Board, from: number, to: number): string | undefined {
  const down = rowOf(board, to) - rowOf(board, from);
  const across = colOf(board, to) - colOf(board, from);
  if ((down === 0) === (across === 0)) return undefined;
  return (down > 0 ? "D" : "U").repeat(Math.abs(down)) + (across > 0 ? "R" : "L").repeat(Math.abs(across));
}

/** The keys that work wherever the focus is, outside a field. True if the key was used. */
export function onGameKey(game: Game, event: KeyboardEvent): boolean {
  const move = hasCommandKey(event) || event.shiftKey ? undefined : ARROWS[event.key];
  const undoes = event.key === "Backspace" || ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z");
  if (move) game.queueMoves((made) => made + move);
  else if (undoes) game.takeBack(1);
  return move !== undefined || undoes;
}

export function gameInput({ history, game, hints }: PlayState): BoardInput {
  const towards = (cell: number, made: string): string | undefined => {
    const moves = straightLine(history.board.peek(), game.dog.peek(), cell);
    return moves && made + moves;
  };
  /** Dragging the dog back onto the cell that it has just left takes that move back. */
  const dragged = (cell: number, made: string): string | undefined =>
    cell === game.trail.peek().at(-2) ? made.slice(0, -1) : towards(cell, made);

  return {
    get handles() {
      return [game.dog.peek()];
    },
    press(first) {
      let last = first;
      game.queueMoves((made) => towards(first, made));
      return (cell) => {
        if (cell !== last) game.queueMoves((made) => dragged(cell, made));
        last = cell;
      };
    },
    key(event, cursor) {
      const key = hasCommandKey(event) ? "" : event.key.toLowerCase();
      if (key === " " || key === "enter") game.queueMoves((made) => towards(cursor, made));
      else if (key === "h") hints.request();
      else if (key === "r") game.restart();
      else return onGameKey(game, event);
      return true;
    },
  };
}
