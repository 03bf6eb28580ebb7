// The game on the page's puzzle. The worker rules on every move, so wishes wait in line and none is lost.
import { computed, signal } from "@preact/signals";
import type { Position } from "#engine";
import { cellsAlong, type Puzzle } from "../../model/puzzle.ts";
import { board, puzzle } from "../../model/store.ts";
import { type Failure, isFailure } from "../../worker/client.ts";
import { engine } from "../../worker/engine.ts";

const START: Position = { moves: "", standing: "walking", refusal: "", exits: [] };

const latest = signal<{ puzzle?: Puzzle; position: Position }>({ position: START });
let line = Promise.resolve();

export const position = computed(() => (latest.value.puzzle === puzzle.value ? latest.value.position : START));
const moves = computed(() => position.value.moves);
/** The cells walked, the start and the dog's own included. */
export const trail = computed(() => cellsAlong(board.value, moves.value));
export const dog = computed(() => trail.value.at(-1) ?? 0);
export const gameFailure = signal<Failure | undefined>(undefined);

/** Once the earlier wishes are met, `change` turns the moves made into the moves wanted; or into nothing, to pass. */
export function wish(change: (made: string) => string | undefined): Promise<void> {
  const asked = puzzle.peek();
  const record = (next: Position): void => {
    latest.value = { puzzle: asked, position: next };
  };
  line = line.then(async () => {
    const wanted = asked === puzzle.peek() ? change(moves.peek()) : undefined;
    if (wanted === undefined) return;
    const outcome = await engine.run("walk", { puzzle: asked, moves: wanted }, record);
    gameFailure.value = isFailure(outcome) ? outcome : undefined;
  });
  return line;
}

export function takeBack(count: number): void {
  void wish((made) => made.slice(0, Math.max(0, made.length - count)));
}

export function restart(): void {
  void wish(() => "");
}

/** Asks where the game stands, without moving. */
export function resume(): void {
  void wish((made) => made);
}
