import { batch } from "@preact/signals";
import type { OpenOptions, Origin } from "../../model/documents/slot.ts";
import type { Page } from "../page.ts";

/** Shows a program in "Your code". The one that was there stays in Recent. */
export function openAsProgram(page: Page, source: string, origin: Origin = "user", options?: OpenOptions): void {
  batch(() => {
    page.link.setMode("code");
    page.documents.slots.code.open({ source }, origin, options);
  });
}
