import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Board, type Puzzle, sameBoard } from "./puzzle.ts";

/** The most edits that can be undone. Each holds a board of up to 64 KB, so this trades memory for reach. */
const DEPTH = 300;

/** Edits in a row that name the same group, such as those of one drag, are undone together. */
export type Group = string | symbol;

interface Timeline {
  readonly past: readonly Puzzle[];
  readonly present: Puzzle;
  readonly future: readonly Puzzle[];
  readonly group?: Group;
}

/** The current puzzle, with undo and redo. */
export class PuzzleHistory {
  readonly #timeline: Signal<Timeline>;
  readonly puzzle: ReadonlySignal<Puzzle> = computed(() => this.#timeline.value.present);
  readonly board: ReadonlySignal<Board> = computed(() => this.puzzle.value.board);
  readonly time: ReadonlySignal<number> = computed(() => this.puzzle.value.time);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#timeline.value.past.length > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#timeline.value.future.length > 0);

  constructor(first: Puzzle) {
    this.#timeline = signal({ past: [], present: first, future: [] });
  }

  /** Starts again from this puzzle, with nothing to undo. */
  reset(present: Puzzle): void {
    this.#timeline.value = { past: [], present, future: [] };
  }

  /** An equal board keeps its identity, so whatever is known of it stays known. */
  edit(change: Partial<Puzzle>, group?: Group): void {
    const { past, present } = this.#timeline.peek();
    const board = change.board && !sameBoard(change.board, present.board) ? change.board : present.board;
    const time = change.time ?? present.time;
    if (board === present.board && time === present.time) return;
    const earlier = this.#continues(group) ? past : [...past.slice(1 - DEPTH), present];
    this.#timeline.value = { past: earlier, present: { board, time }, future: [], group };
  }

  /** The puzzle as it was before this group's edits. */
  before(group: Group): Puzzle {
    const { past, present } = this.#timeline.peek();
    return (this.#continues(group) && past.at(-1)) || present;
  }

  undo(): void {
    const { past, present, future } = this.#timeline.peek();
    const previous = past.at(-1);
    if (previous) this.#timeline.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.#timeline.peek();
    const [next, ...later] = future;
    if (next) this.#timeline.value = { past: [...past, present], present: next, future: later };
  }

  #continues(group?: Group): boolean {
    return group !== undefined && group === this.#timeline.peek().group;
  }
}
