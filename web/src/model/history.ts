import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { OpenDocument, Origin, Slot } from "./documents/slot.ts";
import { type Board, type Puzzle, sameBoard, samePuzzle } from "./puzzle.ts";

/** The most edits that can be undone. Each holds a board of up to 64 KB, so this trades memory for reach. */
const DEPTH = 300;

/** Edits in a row with the same group are one step. Make a new one for each drag, and for each number that is typed. */
export type Group = symbol;

type Maze = OpenDocument<Puzzle>;

interface Timeline {
  readonly past: readonly Maze[];
  readonly present: Maze;
  readonly future: readonly Maze[];
}

const after = ({ past, present }: Timeline, next: Maze): Timeline => ({
  past: [...past.slice(1 - DEPTH), present],
  present: next,
  future: [],
});

/** The open maze, with undo and redo. Opening another is a step too, and undoing that step changes neither maze. */
export class PuzzleHistory {
  readonly #slot: Slot<Puzzle>;
  readonly #timeline: Signal<Timeline>;
  /** The group of the last edit, and the timeline before that group's first. */
  #run?: { readonly group?: Group; readonly start: Timeline };
  readonly puzzle: ReadonlySignal<Puzzle> = computed(() => this.#slot.content.value);
  readonly board: ReadonlySignal<Board> = computed(() => this.puzzle.value.board);
  readonly time: ReadonlySignal<number> = computed(() => this.puzzle.value.time);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#timeline.value.past.length > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#timeline.value.future.length > 0);

  constructor(slot: Slot<Puzzle>) {
    this.#slot = slot;
    this.#timeline = signal({ past: [], present: slot.current.peek(), future: [] });
    slot.current.subscribe(() => this.#follow());
  }

  /** For a whole new puzzle, such as an example. The maze that was open stays as it is, in Recent. */
  open(puzzle: Puzzle, origin: Origin): void {
    const shown = this.#slot.current.peek();
    const kept = origin !== "user" || shown.origin === "user";
    if (!kept || !samePuzzle(puzzle, shown.content)) this.#slot.open(puzzle, origin);
  }

  /** Changes the open maze. An equal board keeps its identity, so whatever is known of it stays known. */
  edit(change: Partial<Puzzle>, group?: Group): void {
    const present = this.#slot.content.peek();
    const board = change.board && !sameBoard(change.board, present.board) ? change.board : present.board;
    const next = { board, time: change.time ?? present.time };
    if (board === present.board && next.time === present.time) return;
    batch(() => {
      const start = this.#startOf(group);
      this.#run = { group, start };
      // A drag that ends where it began is no step.
      if (samePuzzle(next, start.present.content)) return this.#goTo(start);
      this.#slot.edit(next);
      this.#timeline.value = after(start, this.#slot.current.peek());
    });
  }

  /** The puzzle as it was before this group's edits. */
  before(group: Group): Puzzle {
    return this.#startOf(group).present.content;
  }

  undo(): void {
    const { past, present, future } = this.#startOf();
    const previous = past.at(-1);
    this.#run = undefined;
    if (previous) this.#goTo({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.#startOf();
    const [next, ...later] = future;
    this.#run = undefined;
    if (next) this.#goTo({ past: [...past, present], present: next, future: later });
  }

  /** Opens an earlier maze again. If it was the one before this, neither leaves a step behind. */
  returnTo(earlier: Maze): void {
    const { past } = this.#startOf();
    const previous = past.at(-1);
    this.#run = undefined;
    if (previous?.id === earlier.id) this.#goTo({ past: past.slice(0, -1), present: previous, future: [] });
    else this.#slot.revert(earlier);
  }

  #goTo(timeline: Timeline): void {
    batch(() => {
      this.#slot.revert(timeline.present);
      this.#timeline.value = { ...timeline, present: this.#slot.current.peek() };
    });
  }

  #startOf(group?: Group): Timeline {
    this.#follow();
    return group && this.#run?.group === group ? this.#run.start : this.#timeline.peek();
  }

  /** Records that another maze was opened, whether from here, from Recent or by Back. Previews in a row are one step. */
  #follow(): void {
    const [timeline, present] = [this.#timeline.peek(), this.#slot.current.peek()];
    if (present === timeline.present) return;
    const browsing = [present, timeline.present].every(({ origin }) => origin === "preview") && this.canUndo.peek();
    this.#run = undefined;
    this.#timeline.value = browsing ? { ...timeline, present, future: [] } : after(timeline, present);
  }
}
