// The game on the page's puzzle. The worker rules on every move, so moves wait in a queue and none is lost.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Position } from "#engine";
import { encodePuzzle } from "../../../../wasm/shared/link/format.ts";
import type { Bookmarks } from "../../model/bookmarks.ts";
import type { PuzzleHistory } from "../../model/history.ts";
import { cellsAlong, type Puzzle } from "../../model/puzzle.ts";
import { isFailure, type WorkerClient, type WorkerFailure } from "../../worker/client.ts";

export interface Game {
  readonly position: ReadonlySignal<Position>;
  /** The cells walked, the start and the dog's own included. */
  readonly trail: ReadonlySignal<readonly number[]>;
  readonly dog: ReadonlySignal<number>;
  /** Whether the user has just pointed at a cell that no straight walk leads to. */
  readonly outOfLine: Signal<boolean>;
  readonly failure: ReadonlySignal<WorkerFailure | undefined>;
  /** When its turn in the queue comes, `change` turns the moves made into the moves to try, or into nothing to skip. */
  queueMoves(change: (made: string) => string | undefined): void;
  /** Resolves once the moves that are now in the queue have been tried. */
  settled(): Promise<void>;
  takeBack(count: number): void;
  restart(): void;
  /** Asks where the game stands, without moving. */
  refresh(): void;
  /** Whether moves have been made on this puzzle, short of T. */
  isUnderWay(): boolean;
}

const START: Position = { moves: "", status: "walking", illegalMove: "", exits: [] };

const subjectOf = (puzzle: Puzzle): string => encodePuzzle(puzzle).join("-");

/** `bookmarks` holds the moves made on each puzzle, so a game goes on after a reload or a visit to another puzzle. */
export function createGame({ puzzle, board }: PuzzleHistory, worker: WorkerClient, bookmarks: Bookmarks<string>): Game {
  const recorded = signal<{ puzzle?: Puzzle; position: Position }>({ position: START });
  const failure = signal<WorkerFailure | undefined>(undefined);
  const position = computed(() => (recorded.value.puzzle === puzzle.value ? recorded.value.position : START));
  const made = computed(() => position.value.moves);
  const trail = computed(() => cellsAlong(board.value, made.value));
  const outOfLine = signal(false);
  let queue = Promise.resolve();

  const queueMoves: Game["queueMoves"] = (change) => {
    const asked = puzzle.peek();
    const subject = subjectOf(asked);
    const record = (next: Position): void => {
      if (next.moves !== (bookmarks.get(subject) ?? "")) bookmarks.set(subject, next.moves);
      outOfLine.value = false;
      recorded.value = { puzzle: asked, position: next };
    };
    queue = queue.then(async () => {
      const moves = asked === puzzle.peek() ? change(bookmarks.get(subject) ?? "") : undefined;
      if (moves === undefined) return;
      const outcome = await worker.run("walk", { puzzle: asked, moves }, record);
      failure.value = isFailure(outcome) ? outcome : undefined;
    });
  };

  return {
    position,
    trail,
    dog: computed(() => trail.value.at(-1) ?? 0),
    outOfLine,
    failure,
    queueMoves,
    settled: () => queue,
    takeBack: (count) => queueMoves((moves) => moves.slice(0, Math.max(0, moves.length - count))),
    restart: () => queueMoves(() => ""),
    refresh: () => queueMoves((moves) => moves),
    isUnderWay() {
      const { length } = bookmarks.get(subjectOf(puzzle.peek())) ?? "";
      return length > 0 && length < puzzle.peek().time;
    },
  };
}
