// Text pasted and files dropped anywhere on the page. Only the listeners are in the first load.

import { messages as sharedMessages } from "../views/messages.ts";
import type { Page } from "../views/page.ts";

export function acceptPasteAndDrop(page: Page): void {
  const withIntake = (use: (intake: typeof import("../views/paste/intake.ts")) => Promise<void>): void => {
    import("../views/paste/intake.ts").then(use, () => page.notices.show(sharedMessages, (text) => text.fetchFailed));
  };
  addEventListener("paste", (event) => {
    const { target, clipboardData } = event as ClipboardEvent;
    const pasted = clipboardData?.getData("text/plain");
    // The code editor has dealt with a paste whose default is prevented.
    if (event.defaultPrevented) return;
    if (!pasted || target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
    event.preventDefault();
    withIntake(({ openPasted }) => openPasted(page, pasted));
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const onOutput = event.target instanceof Element && event.target.id === "your-output";
    withIntake(({ openFile }) => openFile(page, file, onOutput ? "userOutput" : "input"));
  });
}
