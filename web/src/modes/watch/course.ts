// The lessons. Which one is open, and at which stage, follows from the puzzle and the link, so Back, a reload and a shared
// link all keep the place, and the words always describe what is on the board.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { createBookmarks } from "../../model/bookmarks.ts";
import type { ViewOptions } from "../../model/link/state.ts";
import { sameBoard } from "../../model/puzzle.ts";
import type { Rule } from "../../model/search.ts";
import type { Page } from "../../views/page.ts";
import { backtracking } from "./backtracking.ts";
import { bitOf, decodeRules, encodeRules, firstRules, type RuleSet } from "./rule-sets.ts";
import type { LessonRow } from "./rules/rule.ts";
import { RULE_NAMES, RULES } from "./rules/table.ts";

export interface Lesson extends LessonRow {
  readonly id: Rule | "backtracking";
  /** The rules of the earlier lessons, and those with its own added. */
  readonly before: RuleSet;
  readonly after: RuleSet;
}

const lessonOn = (rule: Rule): Lesson => {
  const before = firstRules(RULE_NAMES.indexOf(rule));
  return { ...RULES[rule], id: rule, before, after: before | bitOf(rule) };
};

/** Numbered from 0. */
export const LESSONS: readonly Lesson[] = [
  { ...backtracking, id: "backtracking", before: 0, after: 0 },
  ...RULE_NAMES.map(lessonOn),
];

export const STAGES = ["predict", "without", "proof", "with", "otherTime"] as const;
export type Stage = (typeof STAGES)[number];

type Guess = "YES" | "NO";

export interface Course {
  /** A lesson is open whenever its board is, at any T. */
  readonly lesson: ReadonlySignal<Lesson | undefined>;
  readonly stage: ReadonlySignal<Stage>;
  /** Whether a lesson is waiting for the student's prediction. It then shows nothing that points to its rule. */
  readonly predicting: ReadonlySignal<boolean>;
  /** The rules that are on: those of the link, but only those of the earlier lessons while the student predicts. */
  readonly rules: ReadonlySignal<RuleSet>;
  /** What the student predicted for the puzzle that is on the board. */
  readonly guess: ReadonlySignal<Guess | undefined>;
  open(lesson: Lesson): void;
  /** Shows the parity lesson for as long as the user stays in this mode, at the stage where it was left. */
  showFirst(): void;
  goTo(stage: Stage): void;
  predict(guess: Guess): void;
}

function optionsAt(lesson: Lesson, stage: Stage): ViewOptions {
  const withRule = stage === "with" || stage === "otherTime";
  return {
    rules: encodeRules(withRule ? lesson.after : lesson.before),
    stage: stage === "proof" ? "proof" : withRule && lesson.before === lesson.after ? "with" : undefined,
    chessboard: lesson.chequered && stage !== "predict",
  };
}

export function createCourse({ history, link, temporaryPuzzle, tabStore }: Page): Course {
  const lesson = computed(() => LESSONS.find(({ puzzle }) => sameBoard(puzzle.board, history.board.value)));
  const predicting = computed(() => lesson.value !== undefined && link.answerHidden.on);
  const rules = computed(() =>
    lesson.value && predicting.value ? lesson.value.before : decodeRules(link.options.value.rules),
  );
  const stage = computed((): Stage => {
    const [open, named] = [lesson.value, link.options.value.stage];
    if (!open || predicting.value) return "predict";
    if (history.time.value !== open.puzzle.time) return "otherTime";
    const own = open.after ^ open.before;
    if (own ? rules.value & own : named === "with") return "with";
    return named === "proof" ? "proof" : "without";
  });

  const guesses = createBookmarks<{ lesson: Lesson["id"]; time: number; guess: Guess } | undefined>(tabStore, "guess");
  const guessed = signal(guesses.get("last"));
  guessed.subscribe((value) => guesses.set("last", value));

  // The first lesson leaves the board with the mode, so its stage is not in the link that the user comes back with.
  const stages = createBookmarks<Stage>(tabStore, "lesson");
  effect(() => {
    if (link.mode.value === "watch" && temporaryPuzzle.active.value && lesson.value) stages.set("first", stage.value);
  });

  const show = (shown: Lesson, at: Stage, temporary: boolean, otherTime = shown.otherTime): void =>
    batch(() => {
      const puzzle = at === "otherTime" ? { ...shown.puzzle, time: otherTime } : shown.puzzle;
      if (temporary) {
        temporaryPuzzle.show(puzzle, optionsAt(shown, at));
      } else {
        link.setOptions(optionsAt(shown, at));
        history.open(puzzle, "given");
      }
      link.answerHidden.set(at === "predict");
      if (at === "predict") guessed.value = undefined;
    });

  return {
    lesson,
    stage,
    predicting,
    rules,
    guess: computed(() => {
      const last = guessed.value;
      return last?.lesson === lesson.value?.id && last?.time === history.time.value ? last.guess : undefined;
    }),
    open: (next) => show(next, "predict", false),
    showFirst: () => show(lessonOn("parity"), stages.get("first") ?? "predict", true),
    goTo(next) {
      const open = lesson.peek();
      if (open) show(open, next, temporaryPuzzle.active.peek());
    },
    predict(guess) {
      const [open, time] = [lesson.peek(), history.time.peek()];
      if (!open) return;
      batch(() => {
        guessed.value = { lesson: open.id, time, guess };
        show(open, time === open.puzzle.time ? "without" : "otherTime", temporaryPuzzle.active.peek(), time);
      });
    },
  };
}
