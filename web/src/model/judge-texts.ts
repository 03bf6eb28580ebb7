// The two texts that the user gives: the judge input, and their program's output.
import { batch, computed, signal } from "@preact/signals";
import { linkOptions, setLinkOption } from "../app/address.ts";
import { keep, kept } from "../lib/text-store.ts";
import { casesOf } from "./link/cases.ts";
import { judgeInputOf } from "./puzzle.ts";

interface Texts {
  readonly input: string;
  readonly yours: string;
}

const texts = signal<Texts>({ input: "", yours: "" });
export const input = computed(() => texts.value.input);
export const yours = computed(() => texts.value.yours);

/** What a button, a file or a link last replaced, until the user types in the input. */
export const replaced = signal<Texts | undefined>(undefined);

/** Set while the browser refuses to store the texts. */
export const unsaved = signal(false);

let stored = texts.peek();

function change(next: Texts, before: Texts | undefined): void {
  batch(() => {
    if (next.input !== input.peek() && linkOptions.peek().c) setLinkOption("c");
    texts.value = next;
    replaced.value = before?.input || before?.yours ? before : undefined;
  });
  // A link's cases are kept by the address, and must not push the user's own text out of storage.
  if (linkOptions.peek().c) return;
  const changed = (["input", "yours"] as const).filter((key) => next[key] !== stored[key] || unsaved.peek());
  stored = next;
  void Promise.all(changed.map((key) => keep(`judge.${key}`, next[key]))).then((saved) => {
    unsaved.value = saved.includes(false);
  });
}

export const editInput = (text: string): void => change({ ...texts.peek(), input: text }, undefined);

let yoursIsNew = false;

/** True once after each edit of the output, and never for one that is only kept from the last visit. */
export function takeNewOutput(): boolean {
  const wasNew = yoursIsNew;
  yoursIsNew = false;
  return wasNew;
}

export function editYours(text: string): void {
  yoursIsNew = true;
  change({ ...texts.peek(), yours: text }, replaced.peek());
}

/** The old output goes too, since it answered another input. Several replacements in a row are undone together. */
export function replaceInput(text: string): void {
  change({ input: text, yours: "" }, (yours.peek() ? undefined : replaced.peek()) ?? texts.peek());
}

export function restoreReplaced(): void {
  change(replaced.peek() ?? texts.peek(), undefined);
}

function followLink(): void {
  computed(() => linkOptions.value.c).subscribe((c) => {
    const cases = c && casesOf({ c });
    if (!cases) return;
    const [before, linked] = [texts.peek(), judgeInputOf(...cases)];
    if (linked === before.input) return;
    batch(() => {
      if (before.input || before.yours) replaced.value ??= before;
      texts.value = { input: linked, yours: "" };
    });
  });
}

/** Resolves once the texts of the last visit, or of the link, are in place. */
export const textsLoaded: Promise<void> = Promise.all([kept("judge.input"), kept("judge.yours")]).then(
  ([keptInput, keptYours]) => {
    stored = { input: keptInput, yours: keptYours };
    texts.value = stored;
    followLink();
  },
);
