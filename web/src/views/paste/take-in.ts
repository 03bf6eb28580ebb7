// The one way in for whatever the user pastes, drops or opens. Only this file is in the first load.

import { type Signal, signal } from "@preact/signals";
import { messages } from "../messages.ts";
import type { Page } from "../page.ts";
import type { Item } from "./identify.ts";

export type Arrival = { readonly text: string } | { readonly files: readonly File[] };

/** Where the user put it: in one of the three boxes, or anywhere else. It decides between two possible readings. */
export type Target = "page" | "input" | "output" | "code";

export interface IntakeState {
  /** A text that could be several things, while the user is asked which. */
  readonly question: Signal<Item | undefined>;
  /** What was last sent to the preview of an import. */
  readonly imported: Signal<Pick<Item, "text" | "file"> | undefined>;
  /** Grows each time that a maze is put on the board. */
  readonly boardsOpened: Signal<number>;
}

export const createIntakeState = (): IntakeState => ({
  question: signal(undefined),
  imported: signal(undefined),
  boardsOpened: signal(0),
});

/** Opens it where it belongs, or asks which of two things it is, or says why it cannot be used. */
export function takeIn(page: Page, arrival: Arrival, target: Target = "page"): Promise<void> {
  return import("./intake.ts").then(
    ({ receive }) => receive(page, arrival, target),
    () => page.notices.show(messages, (text) => text.fetchFailed),
  );
}
