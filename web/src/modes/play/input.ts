// Turns keys, taps and drags into the moves that the player wishes for.
import type { BoardInput } from "../../board/input.ts";
import { hasCommandKey } from "../../board/keys.ts";
import { colOf, rowOf } from "../../model/puzzle.ts";
import { board } from "../../model/store.ts";
import { dog, restart, takeBack, trail, wish } from "./game.ts";
import { askForHint } from "./hints.ts";

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: "U", ArrowLeft: "L", ArrowDown: "D", ArrowRight: "R" };

/** The moves straight from the dog to a cell in its row or its column. */
function straightTo(cell: number): string | undefined {
  const down = rowOf(board.peek(), cell) - rowOf(board.peek(), dog.peek());
  const across = colOf(board.peek(), cell) - colOf(board.peek(), dog.peek());
  if ((down === 0) === (across === 0)) return undefined;
  return (down > 0 ? "D" : "U").repeat(Math.abs(down)) + (across > 0 ? "R" : "L").repeat(Math.abs(across));
}

function towards(cell: number, made: string): string | undefined {
  const moves = straightTo(cell);
  return moves && made + moves;
}

/** The keys that work wherever the focus is, outside a field. True if the key was used. */
export function onGameKey(event: KeyboardEvent): boolean {
  const move = hasCommandKey(event) || event.shiftKey ? undefined : ARROWS[event.key];
  const undoes = event.key === "Backspace" || ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z");
  if (move) void wish((made) => made + move);
  else if (undoes) takeBack(1);
  return move !== undefined || undoes;
}

export const gameInput: BoardInput = {
  get handles() {
    return [dog.peek()];
  },
  press(first) {
    let last = first;
    void wish((made) => towards(first, made));
    return (cell) => {
      if (cell !== last) void wish((made) => (cell === trail.peek().at(-2) ? made.slice(0, -1) : towards(cell, made)));
      last = cell;
    };
  },
  key(event, cursor) {
    const key = hasCommandKey(event) ? "" : event.key.toLowerCase();
    if (key === " " || key === "enter") void wish((made) => towards(cursor, made));
    else if (key === "h") void askForHint();
    else if (key === "r") restart();
    else return onGameKey(event);
    return true;
  },
};
