// A mode may put a puzzle that nobody asked for on the board: a case of the input, a first lesson, a fresh game. That is
// a loan. When the user leaves the mode, the maze that was open comes back, and so do the link's options.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type KeyValueStore, readJson } from "../lib/storage.ts";
import { KINDS, sameFields } from "./documents/kinds.ts";
import type { OpenDocument, Slot } from "./documents/slot.ts";
import type { PuzzleHistory } from "./history.ts";
import type { LinkState, OptionChanges } from "./link/state.ts";
import type { Puzzle } from "./puzzle.ts";

type Maze = OpenDocument<Puzzle>;

/** The tab keeps this, so a loan lasts through a reload. */
interface Terms {
  /** The link's `m` option. */
  readonly mode?: string;
  readonly borrowed: Maze["fields"];
  readonly lent: Pick<Maze, "id" | "origin" | "fields">;
  /** As they were before. "" stands for one that was not set. */
  readonly options: Readonly<Record<string, string>>;
}

export interface Loan {
  /** Whether the puzzle on the board is a borrowed one. An edit makes it the user's, and so ends the loan. */
  readonly active: ReadonlySignal<boolean>;
  /** The maze that the open mode took the board from, unless that is on the board again. */
  readonly lent: ReadonlySignal<Puzzle | undefined>;
  borrow(puzzle: Puzzle, options?: OptionChanges): void;
  giveBack(): void;
  /** Leaves the borrowed puzzle on the board for good. */
  keep(): void;
}

const KEY = "loan";

export function createLoan(maze: Slot<Puzzle>, history: PuzzleHistory, link: LinkState, tabStore: KeyValueStore): Loan {
  const terms = signal(readJson<Terms>(tabStore, KEY));
  terms.subscribe((value) => (value ? tabStore.set(KEY, JSON.stringify(value)) : tabStore.remove(KEY)));
  const inItsMode = computed(() => terms.value?.mode === link.options.value.m);
  const active = computed(() => {
    const { origin, fields } = maze.current.value;
    return origin === "preview" && terms.value !== undefined && sameFields(fields, terms.value.borrowed);
  });

  const giveBack = (): void => {
    const { lent, options = {} } = terms.peek() ?? {};
    const content = lent && KINDS.maze.decode(lent.fields);
    if (!content) return;
    batch(() => {
      history.returnTo({ ...lent, content, opening: Symbol("maze") });
      link.setOptions(options);
    });
  };
  effect(() => {
    if (active.value && !inItsMode.value) untracked(giveBack);
  });
  // Back may return to a loan that has ended, and the lent maze may have been edited since.
  maze.current.subscribe(({ id, origin, fields }) => {
    const known = terms.peek();
    if (known?.lent.id === id) terms.value = { ...known, lent: { id, origin, fields } };
  });

  return {
    active,
    lent: computed(() => {
      const fields = inItsMode.value ? terms.value?.lent.fields : undefined;
      return fields && !sameFields(fields, maze.current.value.fields) ? KINDS.maze.decode(fields) : undefined;
    }),
    borrow(puzzle, changes = {}) {
      const [{ id, origin, fields }, now] = [maze.current.peek(), link.options.peek()];
      const earlier = active.peek() ? terms.peek() : undefined;
      const before = Object.fromEntries(Object.keys(changes).map((key) => [key, now[key] ?? ""]));
      const borrowed = KINDS.maze.encode(puzzle);
      batch(() => {
        const lent = earlier?.lent ?? { id, origin, fields };
        terms.value = { mode: now.m, borrowed, lent, options: { ...before, ...earlier?.options } };
        maze.open(puzzle, "preview");
        link.setOptions(changes);
      });
    },
    giveBack,
    keep() {
      terms.value = undefined;
    },
  };
}
