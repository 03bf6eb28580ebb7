// Keeps the address bar and the puzzle in step, both ways.
import { batch, computed, effect, signal } from "@preact/signals";
import { dragging } from "../lib/dragging.ts";
import { paced } from "../lib/rate-limit.ts";
import { decodeLink, encodeLink, type LinkOptions, type LinkProblem } from "../model/link/format.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { puzzle, puzzleHistory } from "../model/store.ts";
import { ownStamp } from "../views/share/offline-copy.ts";

export const linkOptions = signal<LinkOptions>({});

/** Set while the address holds a link that cannot be read. The address is left as it is until this is cleared. */
export const linkProblem = signal<LinkProblem | undefined>(undefined);

/** The link to what is on the page now, after its `#`. */
export const fragment = computed(() => encodeLink({ puzzle: puzzle.value, options: linkOptions.value }));

/** Sets one option of the link, or with no value removes it. docs/links.md lists the keys in use. */
export function setLinkOption(key: string, value?: string): void {
  const { [key]: _old, ...others } = linkOptions.peek();
  linkOptions.value = value === undefined ? others : { ...others, [key]: value };
}

export function followAddress(): void {
  readLink(location.hash.slice(1) || ownStamp().fragment, (first) => puzzleHistory.reset(first));
  const write = paced(() => {
    if (!linkProblem.peek()) history.replaceState(null, "", new URL(`#${fragment.value}`, location.href));
  });
  addEventListener("hashchange", () => {
    readLink(location.hash.slice(1), (next) => puzzleHistory.edit(next));
    write();
  });
  effect(() => {
    if (!dragging.value && !linkProblem.value && location.hash !== `#${fragment.value}`) write();
  });
}

function readLink(text: string | undefined, load: (puzzle: Puzzle) => void): void {
  const link = text ? decodeLink(text) : undefined;
  batch(() => {
    linkProblem.value = typeof link === "string" ? link : undefined;
    if (typeof link !== "object") return;
    load(link.puzzle);
    linkOptions.value = link.options;
  });
}
