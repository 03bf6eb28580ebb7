// The open document of cases: a judge input, and the output of the user's program for it.
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { casesOf } from "../../../wasm/shared/link/cases.ts";
import type { KeyValueStore } from "../lib/storage.ts";
import type { Documents } from "./documents/documents.ts";
import { KINDS, type Recipe } from "./documents/kinds.ts";
import { watchReplaced } from "./documents/replaced.ts";
import type { OpenOptions, Origin } from "./documents/slot.ts";
import { dropsMostOf } from "./documents/text-changes.ts";
import type { LinkState } from "./link/state.ts";
import { judgeInputOf } from "./puzzle.ts";

export type { Texts } from "./documents/kinds.ts";

export interface JudgeTexts {
  readonly input: ReadonlySignal<string>;
  readonly userOutput: ReadonlySignal<string>;
  /** The generator's options, for as long as the input is the one that it made. */
  readonly recipe: ReadonlySignal<Recipe | undefined>;
  /** The id of the user's own texts that were open before these, until the user writes others. Else empty. */
  readonly replaced: ReadonlySignal<string>;
  /** An edit that drops most of the input opens a new document, with no output yet. */
  editInput(text: string): void;
  editUserOutput(text: string): void;
  /** Opens a new document, with no output yet. The one that was open stays as it is, in Recent. */
  replaceInput(text: string, origin?: Origin, recipe?: Recipe, options?: OpenOptions): void;
  /** An output that is already there stays in Recent, in its own document. */
  replaceUserOutput(text: string): void;
  restoreReplaced(): void;
}

export function createJudgeTexts(documents: Documents, link: LinkState, tabStore: KeyValueStore): JudgeTexts {
  const slot = documents.slots.cases;
  const { content } = slot;
  const input = computed(() => content.value.input);

  const replaced = watchReplaced(documents, "cases", tabStore);

  // The address carries a link's cases only for as long as they are the input.
  const linkedCases = computed(() => link.options.value.cases);
  effect(() => {
    const cases = casesOf({ cases: linkedCases.value });
    if (cases && judgeInputOf(...cases) !== input.value) link.setOptions({ cases: undefined });
  });

  return {
    input,
    userOutput: computed(() => content.value.userOutput),
    recipe: computed(() => content.value.recipe),
    replaced: replaced.id,
    editInput(text) {
      const { input, userOutput } = content.peek();
      slot.edit({ input: text, userOutput: dropsMostOf(input, text) ? "" : userOutput });
    },
    editUserOutput: (userOutput) => slot.edit({ ...content.peek(), userOutput }),
    replaceInput: (text, origin = "user", recipe = undefined, options = {}) =>
      slot.open({ ...KINDS.cases.initial, input: text, recipe }, origin, options),
    replaceUserOutput(userOutput) {
      const next = { ...content.peek(), userOutput };
      if (!content.peek().userOutput.trim()) return slot.edit(next);
      const { file, name } = documents.labelOf(slot.current.peek().id);
      slot.open(next, "user", { label: { file, name } });
    },
    restoreReplaced: replaced.restore,
  };
}
