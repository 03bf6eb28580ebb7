import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createBookmarks } from "../../model/bookmarks.ts";
import { ask } from "../../views/ask.ts";
import type { Page } from "../../views/page.ts";
import type { GeneratorOptions } from "../../worker/jobs/judge.ts";
import { createLatestRequest } from "../../worker/latest.ts";

export const MAX_SEED = 2 ** 32 - 1;

export interface TestGenerator {
  /** Those last asked for. */
  readonly options: ReadonlySignal<GeneratorOptions>;
  /** Whether the judge input is still the one that was generated. */
  readonly isShown: ReadonlySignal<boolean>;
  /** Replaces the judge input. */
  generate(change: Partial<GeneratorOptions>): void;
  generateNext(): void;
}

export function createTestGenerator(page: Page): TestGenerator {
  // The first click makes it seed 1, as on the command line.
  const first = { seed: 0, slow: false, trailingSpaces: false, crlf: false };
  const bookmarks = createBookmarks<GeneratorOptions>(page.tabStore, "generator");
  const options = signal(bookmarks.get("last") ?? first);
  options.subscribe((last) => bookmarks.set("last", last));
  page.judgeTexts.recipe.subscribe((recipe) => {
    if (recipe) options.value = recipe;
  });
  const request = createLatestRequest();

  const generate = async (change: Partial<GeneratorOptions>): Promise<void> => {
    options.value = { ...options.peek(), ...change };
    const input = await ask(page, "generateInput", options.peek(), request.begin());
    if (input === undefined) return;
    page.judgeTexts.replaceInput(input, "given", options.peek());
  };

  return {
    options,
    isShown: computed(() => page.judgeTexts.recipe.value !== undefined),
    generate: (change) => void generate(change),
    generateNext: () => void generate({ seed: (options.peek().seed + 1) % (MAX_SEED + 1) }),
  };
}
