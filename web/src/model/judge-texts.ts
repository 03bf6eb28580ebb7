// The open document of cases: a judge input, and the output of the user's program for it.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Contents, KINDS, type Recipe } from "./documents/kinds.ts";
import type { OpenDocument, Origin, Slot } from "./documents/slot.ts";
import { casesOf } from "./link/cases.ts";
import type { LinkState } from "./link/state.ts";
import { judgeInputOf } from "./puzzle.ts";

export type { Texts } from "./documents/kinds.ts";

type Content = Contents["cases"];

export interface JudgeTexts {
  readonly input: ReadonlySignal<string>;
  readonly userOutput: ReadonlySignal<string>;
  /** The generator's options, for as long as the input is the one that it made. */
  readonly recipe: ReadonlySignal<Recipe | undefined>;
  /** The user's own texts that were open before these, until the user writes others. They are in Recent too. */
  readonly replaced: ReadonlySignal<Content | undefined>;
  editInput(text: string): void;
  editUserOutput(text: string): void;
  /** Opens a new document, with no output yet. The one that was open stays as it is, in Recent. */
  replaceInput(text: string, origin?: Origin, recipe?: Recipe): void;
  restoreReplaced(): void;
  /** True once after each edit of the output, and never for an output that was only loaded. */
  takeOutputEdited(): boolean;
}

export function createJudgeTexts(slot: Slot<Content>, link: LinkState): JudgeTexts {
  const { content } = slot;
  const input = computed(() => content.value.input);
  const left = signal<OpenDocument<Content> | undefined>(undefined);
  let outputEdited = false;

  let shown = slot.current.peek();
  slot.current.subscribe((next) => {
    const hasText = ({ content: texts }: typeof next): boolean => Boolean(texts.input || texts.userOutput);
    if (next.origin === "user" && hasText(next)) left.value = undefined;
    else if (next.opening !== shown.opening && shown.origin === "user" && hasText(shown)) left.value = shown;
    shown = next;
  });

  // The address carries a link's cases only for as long as they are the input.
  const linkedCases = computed(() => link.options.value.c);
  effect(() => {
    const cases = casesOf({ c: linkedCases.value ?? "" });
    if (cases && judgeInputOf(...cases) !== input.value) link.setOption("c");
  });

  return {
    input,
    userOutput: computed(() => content.value.userOutput),
    recipe: computed(() => content.value.recipe),
    replaced: computed(() => left.value?.content),
    editInput: (text) => slot.edit({ input: text, userOutput: content.peek().userOutput }),
    editUserOutput(userOutput) {
      outputEdited = true;
      slot.edit({ ...content.peek(), userOutput });
    },
    replaceInput: (text, origin = "user", recipe = undefined) =>
      slot.open({ ...KINDS.cases.initial, input: text, recipe }, origin),
    restoreReplaced: () => slot.revert(left.peek() ?? slot.current.peek()),
    takeOutputEdited() {
      const edited = outputEdited;
      outputEdited = false;
      return edited;
    },
  };
}
