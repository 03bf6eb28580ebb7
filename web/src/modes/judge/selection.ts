import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cases, ReadableCase, UnreadableCase } from "../../model/cases.ts";
import { type Puzzle, samePuzzle } from "../../model/puzzle.ts";
import type { Page } from "../../views/page.ts";
import type { Judging } from "./judging.ts";

/** How many cases are searched for the puzzle of a link. No link holds more. */
const SEARCHED = 200;

type ChosenCase = (ReadableCase | UnreadableCase) & { readonly index: number };

/** The chosen case. It is kept by its place in the input, so it follows each edit of the text. */
export interface CaseSelection {
  readonly chosen: ReadonlySignal<ChosenCase | undefined>;
  /** Whether the page's puzzle is that case. */
  readonly isOnBoard: ReadonlySignal<boolean>;
  /** The user's own choice, which stays on the board in the other modes. */
  select(index: number): void;
  suggest(index: number): void;
  /** Keeps the case on the board until the result is called. A case that nobody asked for is only temporary. */
  showOnBoard(): () => void;
}

const holds = (judged: ReadableCase | UnreadableCase | undefined, puzzle: Puzzle): boolean =>
  judged !== undefined && "puzzle" in judged && samePuzzle(judged.puzzle, puzzle);

export function createCaseSelection(
  { history, documents, link, temporaryPuzzle }: Page,
  judging: ReadonlySignal<Judging>,
): CaseSelection {
  const opening = computed(() => documents.slots.cases.current.value.opening);
  const choice = signal<{ readonly opening: unknown; readonly index: number } | undefined>(undefined);
  /** Whether the user has chosen a case since the mode was opened. */
  let asked = false;

  /** A link or a reload says which case to start on by its puzzle. */
  const startingIndex = (cases: Cases): number => {
    const first = Array.from({ length: Math.min(cases.count, SEARCHED) }, (_, index) => cases.at(index));
    return Math.max(
      0,
      first.findIndex((each) => holds(each, history.puzzle.peek())),
    );
  };
  const chosen = computed(() => {
    const { cases, status } = judging.value;
    const wanted = choice.value?.opening === opening.value ? choice.value.index : startingIndex(cases);
    const index = status === "working" ? wanted : Math.min(wanted, cases.count - 1);
    return index >= 0 && index < cases.count ? { ...cases.at(index), index } : undefined;
  });
  const show = (next: ChosenCase | undefined): void => {
    if (link.mode.peek() !== "judge" || !next || !("puzzle" in next) || holds(next, history.puzzle.peek())) return;
    if (asked) history.open(next.puzzle, "preview");
    else temporaryPuzzle.show(next.puzzle);
  };
  const suggest = (index: number): void => {
    choice.value = { opening: opening.peek(), index };
  };

  return {
    chosen,
    isOnBoard: computed(() => holds(chosen.value, history.puzzle.value)),
    suggest,
    select(index) {
      asked = true;
      temporaryPuzzle.keep();
      suggest(index);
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
