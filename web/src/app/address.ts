// Keeps the browser's history and the page in step, both ways. A new mode or document is a new entry; all else
// rewrites the current one.

import { effect } from "@preact/signals";
import { rateLimited } from "../lib/rate-limit.ts";
import { type KeyValueStore, readJson } from "../lib/storage.ts";
import type { Place, Places } from "../model/places.ts";
import type { Page } from "../views/page.ts";
import { createLatestRequest } from "../worker/latest.ts";

/** The browser's history, as far as the page uses it. */
export interface AddressBar {
  readonly wasReloaded?: boolean;
  /** The current entry. Its state is null unless the page wrote it. */
  read(): { readonly fragment: string; readonly state: Place | null };
  /** May throw, as Safari does when calls are many, and any browser in some frames. */
  write(how: "pushState" | "replaceState", place: Place): void;
  /** Reports Back, Forward, and a link that is opened in this tab. */
  onMove(listener: () => Promise<void>): void;
}

/** The entry can lag behind the page, so the tab also notes each place at once, with the entry that it stands for. */
interface Note {
  readonly entry: string;
  /** The fragment before the last write. A reload that was under way by then comes back with it, and with no state. */
  readonly before?: string;
  readonly place: Place;
}

const NOTE = "place";

function placeIn(bar: AddressBar): Place {
  const { fragment, state } = bar.read();
  return state?.fragment === fragment ? state : { fragment };
}

/** Opens what the tab showed before a reload, or else its link, or else `fallback`. */
export function openFirstPlace(places: Places, bar: AddressBar, tabStore: KeyValueStore, fallback = ""): Promise<void> {
  const [place, note] = [placeIn(bar), readJson<Note>(tabStore, NOTE)];
  const overtaken = bar.wasReloaded && note?.before === place.fragment;
  if (note && (overtaken || note.entry === JSON.stringify(place))) return places.start(note.place, true);
  return places.start({ ...place, fragment: place.fragment || fallback }, false);
}

export function syncAddress(
  { link, temporaryPuzzle, viewport, documents, tabStore }: Page,
  places: Places,
  bar: AddressBar,
): void {
  const step = (): string => `${documents.steps.value} ${link.mode.value}`;
  const request = createLatestRequest();
  let writtenStep = step();
  let moving = false;
  let before: string | undefined;

  const paused = (): boolean => moving || link.problem.peek() !== undefined;
  const isWritten = (): boolean => JSON.stringify(placeIn(bar)) === JSON.stringify(places.current.peek());
  const note = (): void => {
    const noted: Note = { entry: JSON.stringify(placeIn(bar)), before, place: places.current.peek() };
    // An older note would take a reload back in time.
    if (!tabStore.set(NOTE, JSON.stringify(noted))) tabStore.remove(NOTE);
  };
  const write = rateLimited(() => {
    if (paused() || isWritten()) return;
    before = bar.read().fragment;
    try {
      bar.write(step() === writtenStep ? "replaceState" : "pushState", places.current.peek());
      writtenStep = step();
    } catch {
      // The note serves a reload, and the next change tries again.
    }
    note();
  });
  const record = (): void => {
    if (paused()) return;
    note();
    if (!isWritten()) write();
  };

  bar.onMove(async () => {
    const signal = request.begin();
    moving = true;
    before = undefined;
    // A link from outside asks for its puzzle, even if that is the temporary one on the board.
    if (!placeIn(bar).documents) temporaryPuzzle.keep();
    await places.visit(placeIn(bar), signal);
    if (signal.aborted) return;
    moving = false;
    writtenStep = step();
    record();
  });
  effect(() => {
    if (!viewport.dragging.value && !link.problem.value && places.current.value) record();
  });
}
