// Changes that the page makes to the student's program when asked: a tested fix, or cleaning up HTML entities.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Editor } from "./editor/editor.ts";
import type { CodeState } from "./state.ts";

export interface Applier {
  /** Makes this the program, in one edit that can be undone, and checks it. */
  apply(source: string): void;
  /** True while the program still reads as `apply` left it. A phone has no Ctrl+Z, so there is a button for this. */
  readonly canUndo: ReadonlySignal<boolean>;
  undo(): void;
}

export function createApplier(state: CodeState, editor: Pick<Editor, "change" | "undo">): Applier {
  const applied = signal<string | undefined>(undefined);
  return {
    apply(source) {
      editor.change(source);
      applied.value = state.source.peek();
      void state.check();
    },
    canUndo: computed(() => applied.value === state.source.value),
    undo() {
      // That check is of a text which is about to go.
      state.stop();
      editor.undo();
    },
  };
}
