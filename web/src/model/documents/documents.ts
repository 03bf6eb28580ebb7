// A tab's open documents, one of each kind, and the list of all that are saved. docs/saved-work.md has the rules.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { lettersOf, optionsFrom } from "../../../../wasm/shared/link/options.ts";
import type { KeyValueStore } from "../../lib/storage.ts";
import type { LinkState } from "../link/state.ts";
import type { Archive, Saved } from "./archive.ts";
import { createHolds } from "./holds.ts";
import { type Contents, KIND_NAMES, KINDS, type KindName } from "./kinds.ts";
import { createSlot, type Slot, type SlotContext } from "./slot.ts";

/** How many documents are kept that the user only opened. More lets Back reach further, and lengthens Recent. */
export const MOST_GIVEN = 20;

export type Slots = { readonly [Name in KindName]: Slot<Contents[Name]> };

export interface Documents extends Pick<Archive, "list" | "load" | "failing" | "writing" | "rescue"> {
  readonly slots: Slots;
  /** Grows each time that the user moves to another document. */
  readonly steps: ReadonlySignal<number>;
  /** Opens a saved document, in a mode that shows it. False if it is gone, or cannot be read. */
  open(id: string): Promise<boolean>;
  /** Resolves to the function that undoes it. */
  delete(id: string): Promise<() => Promise<void>>;
  /** For when the page is left, and for when the browser brings it back. */
  setHeld(held: boolean): void;
}

type LinkView = Pick<LinkState, "options" | "show" | "answerHidden">;

export function createDocuments(archive: Archive, local: KeyValueStore, link: LinkView): Documents {
  const holds = createHolds(local);
  const steps = signal(0);
  let savedAt = 0;

  const dropOldGiven = async (): Promise<void> => {
    const old = (await archive.list()).filter(({ own }) => !own).slice(MOST_GIVEN);
    await Promise.all(old.filter(({ id }) => !holds.byAnyTab(id)).map(({ id }) => archive.remove(id)));
  };
  const context: SlotContext = {
    archive,
    holds,
    save(document) {
      const view = lettersOf({ ...link.options.peek(), cases: undefined, hidden: false });
      savedAt = Math.max(Date.now(), savedAt + 1);
      void archive.save({ ...document, savedAt, view });
      if (!document.own) void dropOldGiven();
    },
    step() {
      steps.value = steps.peek() + 1;
    },
  };
  const slots = Object.fromEntries(KIND_NAMES.map((name) => [name, createSlot(name, context)])) as Slots;

  const isOpen = ({ id, kind }: Saved): boolean => slots[kind].current.peek().id === id;
  const close = <Name extends KindName>(name: Name): void => slots[name].open(KINDS[name].initial, "preview");
  const show = (saved: Saved): boolean =>
    batch(() => {
      if (!isOpen(saved)) {
        if (!slots[saved.kind].resume(saved)) return false;
        context.step();
      }
      const { modes } = KINDS[saved.kind];
      const { mode = "solve", hidden, ...view } = optionsFrom(saved.view);
      link.show({ ...view, mode: modes.includes(mode) ? mode : modes[0] });
      // The second release saved this with the document.
      if (hidden && saved.kind !== "code") link.answerHidden.set(true);
      return true;
    });

  return {
    slots,
    steps,
    list: archive.list,
    load: archive.load,
    failing: archive.failing,
    writing: archive.writing,
    rescue: archive.rescue,
    async open(id) {
      const saved = await archive.load(id);
      return saved !== undefined && show(saved);
    },
    async delete(id) {
      const saved = await archive.load(id);
      const wasOpen = saved && isOpen(saved);
      if (wasOpen) close(saved.kind);
      holds.clear(id);
      await archive.remove(id);
      return async () => {
        if (!saved) return;
        // A tab that still had it open may have saved it again since.
        if (!(await archive.load(id))) await archive.save(saved);
        if (wasOpen) slots[saved.kind].resume(saved);
      };
    },
    setHeld(held) {
      for (const name of KIND_NAMES) slots[name].setHeld(held);
    },
  };
}
