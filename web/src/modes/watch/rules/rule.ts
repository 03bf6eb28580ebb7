// What the page needs to know of a pruning rule.
import type { NodeResult } from "#engine";
import type { Translated } from "../../../lib/language.ts";
import type { Constants, Puzzle } from "../../../model/puzzle.ts";
import type { Rule } from "../../../model/search.ts";

/** What a lesson says at each stage after the prediction. The page adds the node counts, from real runs. */
export interface LessonWords {
  readonly name: string;
  /** What to notice in the search without the rule. */
  readonly without: string;
  readonly proof: readonly [string, string];
  /** What to notice with it. */
  readonly with: string;
  /** What `otherTime` shows. */
  readonly otherTime: string;
}

export interface LessonRow<Words extends LessonWords = LessonWords> extends Translated<Words> {
  /** For a rule, one where adding it to those before it makes all the difference. No two lessons share a board. */
  readonly puzzle: Puzzle;
  /** A second T that is worth a look. */
  readonly otherTime: number;
  /** Whether it is explained on the chessboard's colours. */
  readonly chequered?: boolean;
}

interface RuleWords extends LessonWords {
  readonly meaning: string;
  /** Why it cut this call. */
  readonly why: (result: NodeResult) => string;
}

/** The C++ that a rule adds, by its place in program.ts. A piece that two rules list is written once. */
export interface RuleCode {
  /** Above `dfs`. */
  readonly helpers?: readonly string[];
  /** In `dfs`, before its test. */
  readonly needs?: readonly string[];
  /** In `dfs`. `@cut` marks the line that cuts, and `@cutOff` the one that finds the door cut off. */
  readonly test: string;
  /** In the loop over the four directions. */
  readonly eachMove?: string;
  /** In `main`, before a board is read, and for each of its cells. */
  readonly eachCase?: string;
  readonly eachCell?: string;
}

export interface RuleRow<Name extends Rule> extends LessonRow<RuleWords> {
  /** In a link's `rules` option. A link is read before the solver loads, so the solver's letter is repeated here. */
  readonly letter: Constants["ruleLetters"][Name];
  /** It must cut exactly where the solver's rule does. `on` tells which other rules there are. */
  readonly code: (on: (rule: Rule) => boolean) => RuleCode;
}
