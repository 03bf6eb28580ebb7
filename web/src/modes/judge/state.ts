import type { ReadonlySignal } from "@preact/signals";
import type { Page } from "../../views/page.ts";
import { createJudge, type Judge } from "./judging.ts";
import { createLineFinder, type LineFinder } from "./line-finder.ts";
import { type Misplaced, watchBoxes } from "./misplaced.ts";
import { type CaseSelection, createCaseSelection } from "./selection.ts";
import { createTestGenerator, type TestGenerator } from "./test-generator.ts";

export interface JudgeState {
  readonly judge: Judge;
  readonly selection: CaseSelection;
  readonly generator: TestGenerator;
  readonly misplacedInput: ReadonlySignal<Misplaced | undefined>;
  readonly misplacedOutput: ReadonlySignal<Misplaced | undefined>;
  readonly inputLine: LineFinder;
  readonly outputLine: LineFinder;
}

export function createJudgeState(page: Page): JudgeState {
  const { judgeTexts } = page;
  const { input: misplacedInput, userOutput: misplacedOutput } = watchBoxes(page);
  const judge = createJudge(judgeTexts, page.worker, (index) => {
    // To jump to the first wrong case would give its answer away.
    if (!page.link.answerHidden.on) selection.suggest(index);
  });
  const selection: CaseSelection = createCaseSelection(page, judge.judging);
  return {
    judge,
    misplacedInput,
    misplacedOutput,
    selection,
    generator: createTestGenerator(page),
    inputLine: createLineFinder(judgeTexts.input),
    outputLine: createLineFinder(judgeTexts.userOutput),
  };
}
