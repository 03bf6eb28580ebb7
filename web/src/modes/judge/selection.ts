// Which case is on the board: the one that the user chose, or else the first wrong one, or else the first.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { createBookmarks } from "../../model/bookmarks.ts";
import type { Cases, ReadableCase, UnreadableCase } from "../../model/cases.ts";
import { type Puzzle, samePuzzle } from "../../model/puzzle.ts";
import type { Page } from "../../views/page.ts";
import type { Judge } from "./judging.ts";

/** How many cases are searched for a puzzle. No link holds more, and more would slow each keystroke. */
const SEARCHED = 200;

type ChosenCase = (ReadableCase | UnreadableCase) & { readonly index: number };

export interface CaseSelection {
  /** It follows each edit of the text. */
  readonly chosen: ReadonlySignal<ChosenCase | undefined>;
  /** Whether the page's puzzle is that case. */
  readonly isOnBoard: ReadonlySignal<boolean>;
  /** The user's own choice, which lasts through a reload, and stays on the board in the other modes. */
  select(index: number): void;
  /** Keeps the case on the board until the result is called. A case that nobody asked for is only temporary. */
  showOnBoard(): () => void;
}

/** A case of the document that has this `opening`. */
interface Mark {
  readonly opening: symbol;
  readonly index: number;
}

const holds = (judged: ReadableCase | UnreadableCase | undefined, puzzle: Puzzle): boolean =>
  judged !== undefined && "puzzle" in judged && samePuzzle(judged.puzzle, puzzle);

/** The index of the case with this puzzle that is nearest to `near`. */
function findPuzzle(cases: Cases, puzzle: Puzzle, near: number): number | undefined {
  const isAt = (index: number): boolean => index >= 0 && index < cases.count && holds(cases.at(index), puzzle);
  for (let away = 0; away < SEARCHED; away++) {
    if (isAt(near + away)) return near + away;
    if (isAt(near - away)) return near - away;
  }
  return undefined;
}

export function createCaseSelection(page: Page, { judging, comparison }: Judge): CaseSelection {
  const { history, documents, link, temporaryPuzzle, tabStore } = page;
  const document = documents.slots.cases.current;
  const opening = computed(() => document.value.opening);
  const indexOf = (mark: Mark | undefined): number | undefined =>
    mark?.opening === opening.value ? mark.index : undefined;
  const markOf = (index: number | undefined): Mark | undefined =>
    index === undefined ? undefined : { opening: opening.peek(), index };

  const choice = signal<Mark | undefined>(undefined);
  const bookmarks = createBookmarks<number | null>(tabStore, "case");
  const choose = (index: number | undefined): void => {
    choice.value = markOf(index);
    bookmarks.set(document.peek().id, index ?? null);
  };
  let before = { ...document.peek(), opening: Symbol("none") };
  document.subscribe((now) => {
    const hadOutput = before.content.userOutput !== "";
    if (now.opening !== before.opening) choice.value = markOf(bookmarks.get(now.id) ?? undefined);
    // Whoever pastes an output wants to see its first wrong case, whichever case they were looking at.
    else if (!hadOutput && now.content.userOutput.length > 1) choose(undefined);
    else if (now.id !== before.id) choose(indexOf(choice.peek()));
    before = now;
  });

  // It is kept while the next comparison is under way, so that the board does not flicker at each keystroke.
  const firstWrong = signal<Mark | undefined>(undefined);
  effect(() => {
    const compared = comparison.value;
    // To jump to the first wrong case would give its answer away.
    if (typeof compared !== "object" || link.answerHidden.on) return;
    if (compared.firstWrongCase >= 0) firstWrong.value = markOf(compared.firstWrongCase);
  });

  /** A link with cases says which to start on by its puzzle. */
  const linkedIndex = (cases: Cases): number =>
    (link.options.peek().cases && findPuzzle(cases, history.puzzle.peek(), 0)) || 0;
  /** The chosen case as it last read, and how many cases there were then. */
  let seen: { readonly choice?: Mark; readonly puzzle: Puzzle; readonly count: number } | undefined;
  /** Adding or removing cases above the chosen one changes its number, and the choice goes with it. */
  const followChoice = (cases: Cases, index: number): void => {
    const last = seen?.choice === choice.peek() ? seen : undefined;
    const moved = last && last.count !== cases.count ? findPuzzle(cases, last.puzzle, index) : undefined;
    if (moved !== undefined && moved !== index) choose(moved);
    const now = (moved ?? index) < cases.count ? cases.at(moved ?? index) : undefined;
    if (now && "puzzle" in now) seen = { choice: choice.peek(), puzzle: now.puzzle, count: cases.count };
  };
  effect(() => {
    const [{ input, cases, status }, index] = [judging.value, indexOf(choice.value)];
    if (status !== "done" || input !== document.peek().content.input) return;
    if (index !== undefined) followChoice(cases, index);
    else if (indexOf(firstWrong.peek()) === undefined && linkedIndex(cases) > 0) choose(linkedIndex(cases));
  });

  const chosen = computed(() => {
    const { cases, status } = judging.value;
    const wanted = indexOf(choice.value) ?? indexOf(firstWrong.value) ?? linkedIndex(cases);
    const index = status === "working" ? wanted : Math.min(wanted, cases.count - 1);
    return index >= 0 && index < cases.count ? { ...cases.at(index), index } : undefined;
  });

  /** Whether the user has chosen a case since the mode was opened. */
  let asked = false;
  const show = (next: ChosenCase | undefined): void => {
    if (link.mode.peek() !== "judge" || !next || !("puzzle" in next) || holds(next, history.puzzle.peek())) return;
    if (asked) history.open(next.puzzle, "preview");
    else temporaryPuzzle.show(next.puzzle);
  };

  return {
    chosen,
    isOnBoard: computed(() => holds(chosen.value, history.puzzle.value)),
    select(index) {
      asked = true;
      temporaryPuzzle.keep();
      choose(index);
    },
    showOnBoard() {
      const stop = chosen.subscribe(show);
      return () => {
        stop();
        asked = false;
      };
    },
  };
}
