import type { Page } from "../../views/page.ts";
import { createJudge, type Judge } from "./judging.ts";
import { createLineFinder, type LineFinder } from "./line-finder.ts";
import { type CaseSelection, createCaseSelection } from "./selection.ts";
import { createTestGenerator, type TestGenerator } from "./test-generator.ts";

export interface JudgeState {
  readonly judge: Judge;
  readonly selection: CaseSelection;
  readonly generator: TestGenerator;
  readonly inputLine: LineFinder;
  readonly outputLine: LineFinder;
}

export function createJudgeState(page: Page): JudgeState {
  const { judgeTexts } = page;
  const selection = createCaseSelection(page.history);
  return {
    judge: createJudge(judgeTexts, page.worker, selection),
    selection,
    generator: createTestGenerator(page),
    inputLine: createLineFinder(judgeTexts.input),
    outputLine: createLineFinder(judgeTexts.userOutput),
  };
}
