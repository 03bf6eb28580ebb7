// "Hidden" belongs to a document, not to the page. It lasts through the edits of that document, and comes back with it.
// Any other document shows its answer.

import { signal, untracked } from "@preact/signals";
import { type KeyValueStore, readJson } from "../lib/storage.ts";
import type { Slots } from "./documents/documents.ts";
import type { OpenDocument } from "./documents/slot.ts";
import type { LinkState, OpenWork, ViewOptions } from "./link/state.ts";

export interface HiddenAnswers extends Pick<OpenWork, "isHidden" | "setHidden"> {
  /** Call once, when the documents exist. */
  start(link: LinkState): void;
}

const KEY = "hidden";
/** How many hidden documents are remembered between visits. More reaches further back, and takes more storage. */
const MOST = 100;

export function createHiddenAnswers(slots: () => Slots, store: KeyValueStore): HiddenAnswers {
  /** By document. Another tab may change what is stored, but must not show or hide an answer that is open here. */
  const inThisTab = new Map<string, boolean>();
  const changes = signal(0);
  /** The new puzzles of a worksheet are no document. */
  const worksheetHidden = signal(false);

  const stored = (): string[] => readJson<string[]>(store, KEY) ?? [];
  const has = (id: string): boolean => inThisTab.get(id) ?? stored().includes(id);
  const set = (id: string, hidden: boolean): void => {
    inThisTab.set(id, hidden);
    changes.value = changes.peek() + 1;
    const ids = stored();
    if (ids.includes(id) === hidden) return;
    store.set(KEY, JSON.stringify(hidden ? [...ids.slice(1 - MOST), id] : ids.filter((each) => each !== id)));
  };

  const subjectOf = ({ mode, count = "0" }: ViewOptions): "maze" | "cases" | "worksheet" => {
    if (mode === "worksheet" && count !== "0") return "worksheet";
    return mode === "judge" && slots().cases.content.value.input ? "cases" : "maze";
  };

  /** A case that Judge input puts on the board is hidden with its input, also when it is taken to another mode. */
  const passOnToCase = (view: ViewOptions): void => {
    const maze = slots().maze.current.peek();
    // A link with cases has one of them as its puzzle.
    const isCase = maze.origin === "preview" || view.cases !== undefined;
    if (subjectOf(view) === "cases" && isCase) set(maze.id, has(slots().cases.current.peek().id));
  };

  return {
    isHidden(view) {
      const subject = subjectOf(view);
      void changes.value;
      return subject === "worksheet" ? worksheetHidden.value : has(slots()[subject].current.value.id);
    },
    setHidden: (view, hidden) =>
      untracked(() => {
        const subject = subjectOf(view);
        if (subject === "worksheet") worksheetHidden.value = hidden;
        else set(slots()[subject].current.peek().id, hidden);
        passOnToCase(view);
      }),
    start(link) {
      for (const name of ["maze", "cases"] as const) {
        let before: OpenDocument<unknown> = slots()[name].current.peek();
        slots()[name].current.subscribe((next) => {
          // An edit may have to be saved as a copy, under another id.
          if (next.opening === before.opening && next.id !== before.id) set(next.id, has(before.id));
          else if (name === "maze" && !inThisTab.has(next.id)) passOnToCase(link.options.peek());
          inThisTab.set(next.id, has(next.id));
          before = next;
        });
      }
    },
  };
}
