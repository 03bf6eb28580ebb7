// Turns keys, taps and drags into moves for the game to try.

import type { BoardInput } from "../../board/input.ts";
import { hasCommandKey } from "../../board/keys.ts";
import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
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
export function onGameKey({ game, hints }: PlayState, event: KeyboardEvent): boolean {
  const move = hasCommandKey(event) || event.shiftKey ? undefined : ARROWS[event.key];
  const undoes = event.key === "Backspace" || ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z");
  const letter = hasCommandKey(event) ? "" : event.key.toLowerCase();
  if (move) game.queueMoves((made) => made + move);
  else if (undoes) game.takeBack(1);
  else if (letter === "h") hints.request();
  else if (letter === "r") game.restart();
  else return false;
  return true;
}

export function gameInput(state: PlayState): BoardInput {
  const { history, game } = state;
  const towards = (cell: number, made: string): string | undefined => {
    const moves = straightLine(history.board.peek(), game.dog.peek(), cell);
    game.outOfLine.value = !moves && cell !== game.dog.peek();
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
      if (hasCommandKey(event) || (event.key !== " " && event.key !== "Enter")) return onGameKey(state, event);
      game.queueMoves((made) => towards(cursor, made));
      return true;
    },
  };
}
