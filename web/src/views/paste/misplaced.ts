// Notices that the text in a box belongs somewhere else, and moves it there. A text that is typed or pasted into a
// box stays until the user agrees, since they chose that box.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Slot } from "../../model/documents/slot.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import type { UpdateOf } from "../../worker/protocol.ts";
import type { Page } from "../page.ts";
import { type Ask, identify, readingFor } from "./identify.ts";
import { openAs } from "./open.ts";
import type { Identity, Reading, Target } from "./state.ts";

type Box = Exclude<Target, "page">;

export interface Misplaced {
  readonly reading: Reading | { readonly kind: "web_address" | "shell_error" };
  readonly isMaze: boolean;
  /** Takes the text where it belongs, if it belongs anywhere, and gives the box back what it held before. */
  readonly move?: () => void;
}

/** One text of an open document. */
interface Field extends Pick<Slot<unknown>, "takeBack"> {
  readonly text: ReadonlySignal<string>;
  opening(): symbol;
  amend(text: string): void;
}

function fieldOf<Name extends string, Content extends Record<Name, string>>(slot: Slot<Content>, name: Name): Field {
  return {
    text: computed(() => slot.content.value[name]),
    opening: () => slot.current.peek().opening,
    amend: (text) => slot.amend({ ...slot.content.peek(), [name]: text }),
    takeBack: slot.takeBack,
  };
}

/** A failure of the worker is reported by whatever else needs the same text, such as the judging. */
function askQuietly({ worker }: Page, signal: AbortSignal): Ask {
  return async (name, request) => {
    const results: UpdateOf<typeof name>[] = [];
    await worker.run(name, request, (result) => results.push(result), signal);
    return results[0];
  };
}

function misplacementIn(box: Box, identity: Identity): Misplaced["reading"] | undefined {
  const { readings, useless } = identity;
  if (readingFor(box, identity)) return undefined;
  if (useless === "web_address" || useless === "shell_error") return { kind: useless };
  const [first] = readings;
  if (box !== "output" || !first) return first;
  // A program may print its maze while it is being debugged.
  if (first.kind === "board") return first.hasHeader ? { kind: "cases" } : undefined;
  return first.kind === "maze" ? undefined : first;
}

export function watchMisplaced(page: Page, box: Box): ReadonlySignal<Misplaced | undefined> {
  const { cases, code } = page.documents.slots;
  const field = box === "code" ? fieldOf(code, "source") : fieldOf(cases, box === "input" ? "input" : "userOutput");
  const found = signal<{ readonly text: string; readonly reading: Misplaced["reading"] } | undefined>(undefined);
  const request = createLatestRequest();
  let lastInPlace: { readonly opening: symbol; readonly text: string } | undefined;

  const examine = async (text: string, stop: AbortSignal): Promise<void> => {
    // Half a program can look like anything, and the editor should not wait for the solver's readers.
    const isCode = box === "code" && /[;{]|#\s*include|\w\(/.test(text);
    const identity = isCode ? { readings: [], hasCases: false } : await identify(page, askQuietly(page, stop), text);
    if (!identity || stop.aborted) return;
    const reading = misplacementIn(box, identity);
    found.value = reading && { text, reading };
    if (!reading) lastInPlace = { opening: field.opening(), text };
  };
  field.text.subscribe((text) => void examine(text, request.begin()));

  const giveBack = (): void => {
    const before = lastInPlace?.opening === field.opening() ? lastInPlace.text : undefined;
    // The moved text takes all of itself along, so a first part of it that was typed before does not come back.
    if (before !== undefined) field.amend(field.text.peek().startsWith(before) ? "" : before);
    else if (!field.takeBack()) field.amend("");
  };

  return computed(() => {
    if (!found.value || found.value.text !== field.text.value) return undefined;
    const { reading, text } = found.value;
    if (reading.kind === "web_address" || reading.kind === "shell_error") return { reading, isMaze: false };
    const usable = reading as Reading;
    const move = (): void => {
      // An import can be cancelled, so its text stays here too.
      if (usable.kind !== "maze") giveBack();
      void openAs(page, usable, { text });
    };
    return { reading, isMaze: reading.kind === "maze" || reading.kind === "board", move };
  });
}
