// The lessons. Which one is open, and at which stage, follows from the puzzle and the link, so Back, a reload and a shared
// link all keep the place, and the words always describe what is on the board.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ViewOptions } from "../../model/link/state.ts";
import { type Puzzle, sameBoard } from "../../model/puzzle.ts";
import type { Rule } from "../../model/search.ts";
import type { Page } from "../../views/page.ts";
import { backtracking } from "./backtracking.ts";
import { bitOf, encodeRules, firstRules, type RuleSet } from "./rule-sets.ts";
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

export interface Course {
  /** A lesson is open whenever its board is, at any T. */
  readonly lesson: ReadonlySignal<Lesson | undefined>;
  readonly stage: ReadonlySignal<Stage>;
  /** What the student predicted in the open lesson. */
  readonly guess: ReadonlySignal<"YES" | "NO" | undefined>;
  open(lesson: Lesson): void;
  /** Puts the parity lesson on the board, for as long as the user stays in this mode. */
  showFirst(): void;
  goTo(stage: Stage): void;
  predict(guess: "YES" | "NO"): void;
}

function setUp(lesson: Lesson, stage: Stage): { puzzle: Puzzle; options: ViewOptions } {
  const withRule = stage === "with" || stage === "otherTime";
  return {
    puzzle: stage === "otherTime" ? { ...lesson.puzzle, time: lesson.otherTime } : lesson.puzzle,
    options: {
      rules: encodeRules(withRule ? lesson.after : lesson.before),
      stage: stage === "proof" ? "proof" : withRule && lesson.before === lesson.after ? "with" : undefined,
    },
  };
}

export function createCourse({ history, link, temporaryPuzzle }: Page, rules: ReadonlySignal<RuleSet>): Course {
  const lesson = computed(() => LESSONS.find(({ puzzle }) => sameBoard(puzzle.board, history.board.value)));
  const guessed = signal<{ lesson?: Lesson; guess?: "YES" | "NO" }>({});

  const stage = computed((): Stage => {
    const [open, named] = [lesson.value, link.options.value.stage];
    if (!open || link.answerHidden.on) return "predict";
    if (history.time.value !== open.puzzle.time) return "otherTime";
    const own = open.after ^ open.before;
    if (own ? rules.value & own : named === "with") return "with";
    return named === "proof" ? "proof" : "without";
  });

  const show = (shown: Lesson, at: Stage, temporary: boolean, more: ViewOptions = {}): void =>
    batch(() => {
      const { puzzle, options } = setUp(shown, at);
      if (temporary) {
        temporaryPuzzle.show(puzzle, { ...options, ...more });
      } else {
        link.setOptions({ ...options, ...more });
        history.open(puzzle, "given");
      }
      link.answerHidden.set(at === "predict");
    });
  const start = (next: Lesson, temporary: boolean): void => {
    guessed.value = {};
    show(next, "predict", temporary, { chessboard: next.chequered });
  };

  return {
    lesson,
    stage,
    guess: computed(() => (guessed.value.lesson === lesson.value ? guessed.value.guess : undefined)),
    open: (next) => start(next, false),
    showFirst: () => start(lessonOn("parity"), true),
    goTo(next) {
      const open = lesson.peek();
      if (open) show(open, next, temporaryPuzzle.active.peek());
    },
    predict: (guess) =>
      batch(() => {
        guessed.value = { lesson: lesson.peek(), guess };
        link.answerHidden.toggle();
      }),
  };
}
