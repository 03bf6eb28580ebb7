// The two texts that the user gives: a judge input, and their program's output for it.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { TextStore } from "../lib/text-store.ts";
import { casesOf } from "./link/cases.ts";
import type { LinkState } from "./link/state.ts";
import { judgeInputOf } from "./puzzle.ts";

export interface Texts {
  readonly input: string;
  readonly userOutput: string;
}

export interface JudgeTexts {
  readonly input: ReadonlySignal<string>;
  readonly userOutput: ReadonlySignal<string>;
  /** What a button, a file or a link last replaced, until the user types in the input. */
  readonly replaced: ReadonlySignal<Texts | undefined>;
  /** True while the browser refuses to store the texts. */
  readonly unsaved: ReadonlySignal<boolean>;
  /** Resolves once the texts of the last visit, or of the link, are in place. No edit may come before that. */
  load(): Promise<void>;
  editInput(text: string): void;
  editUserOutput(text: string): void;
  /** The old output goes too, since it answered another input. Several replacements in a row are undone together. */
  replaceInput(text: string): void;
  restoreReplaced(): void;
  /** True once after each edit of the output, and never for an output that was only loaded from the last visit. */
  takeOutputEdited(): boolean;
}

const STORAGE_KEYS = { input: "judge.input", userOutput: "judge.yours" };

export function createJudgeTexts(store: TextStore, link: LinkState): JudgeTexts {
  const texts = signal<Texts>({ input: "", userOutput: "" });
  const replaced = signal<Texts | undefined>(undefined);
  const unsaved = signal(false);
  const linkedCases = computed(() => link.options.value.c);
  let stored = texts.peek();
  let outputEdited = false;
  let loading: Promise<void> | undefined;

  const save = async (next: Texts): Promise<void> => {
    const changed = (["input", "userOutput"] as const).filter((key) => next[key] !== stored[key] || unsaved.peek());
    stored = next;
    const saved = await Promise.all(changed.map((key) => store.save(STORAGE_KEYS[key], next[key])));
    unsaved.value = saved.includes(false);
  };

  const change = (next: Texts, before: Texts | undefined): void => {
    batch(() => {
      if (next.input !== texts.peek().input && linkedCases.peek()) link.setOption("c");
      texts.value = next;
      replaced.value = before?.input || before?.userOutput ? before : undefined;
    });
    // A link's cases live in the address, and must not push the user's own text out of storage.
    if (!linkedCases.peek()) void save(next);
  };

  const showLinkedCases = (c: string | undefined): void => {
    const cases = c && casesOf({ c });
    if (!cases) return;
    const [before, input] = [texts.peek(), judgeInputOf(...cases)];
    if (input === before.input) return;
    batch(() => {
      if (before.input || before.userOutput) replaced.value ??= before;
      texts.value = { input, userOutput: "" };
    });
  };

  const load = async (): Promise<void> => {
    const [input, userOutput] = await Promise.all([
      store.load(STORAGE_KEYS.input),
      store.load(STORAGE_KEYS.userOutput),
    ]);
    stored = { input, userOutput };
    texts.value = stored;
    linkedCases.subscribe(showLinkedCases);
  };

  return {
    input: computed(() => texts.value.input),
    userOutput: computed(() => texts.value.userOutput),
    replaced,
    unsaved,
    load: () => (loading ??= load()),
    editInput: (input) => change({ ...texts.peek(), input }, undefined),
    editUserOutput(userOutput) {
      outputEdited = true;
      change({ ...texts.peek(), userOutput }, replaced.peek());
    },
    replaceInput(input) {
      const before = texts.peek();
      change({ input, userOutput: "" }, before.userOutput ? before : (replaced.peek() ?? before));
    },
    restoreReplaced: () => change(replaced.peek() ?? texts.peek(), undefined),
    takeOutputEdited() {
      const edited = outputEdited;
      outputEdited = false;
      return edited;
    },
  };
}
