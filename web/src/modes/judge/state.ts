import { type ReadonlySignal, signal } from "@preact/signals";
import type { Page } from "../../views/page.ts";
import { createJudge, type Judge } from "./judging.ts";
import { createLineFinder, type LineFinder } from "./line-finder.ts";
import { type CaseSelection, createCaseSelection } from "./selection.ts";
import { createTestGenerator, type TestGenerator } from "./test-generator.ts";

export interface JudgeState {
  /** Whether the texts of the last visit are in place. */
  readonly loaded: ReadonlySignal<boolean>;
  readonly judge: Judge;
  readonly selection: CaseSelection;
  readonly generator: TestGenerator;
  readonly inputLine: LineFinder;
  readonly outputLine: LineFinder;
}

export function createJudgeState(page: Page): JudgeState {
  const { judgeTexts } = page;
  const loaded = signal(false);
  void judgeTexts.load().then(() => {
    loaded.value = true;
  });
  const selection = createCaseSelection(page.history);
  return {
    loaded,
    judge: createJudge(judgeTexts, page.worker, selection),
    selection,
    generator: createTestGenerator(page),
    inputLine: createLineFinder(judgeTexts.input),
    outputLine: createLineFinder(judgeTexts.userOutput),
  };
}
