// Text pasted and files dropped anywhere on the page. Only the listeners are in the first load.

import { notify } from "../lib/controls/Notice.tsx";
import { text } from "./messages.ts";

function withIntake(use: (intake: typeof import("../views/paste/intake.ts")) => Promise<void>): void {
  import("../views/paste/intake.ts").then(use, () => notify(() => text.modeFailed));
}

export function acceptArrivals(): void {
  addEventListener("paste", (event) => {
    const { target, clipboardData } = event as ClipboardEvent;
    const pasted = clipboardData?.getData("text/plain");
    if (!pasted || target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) return;
    event.preventDefault();
    withIntake(({ takePasted }) => takePasted(pasted));
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const asOutput = event.target instanceof Element && event.target.id === "your-output";
    withIntake(({ takeFile }) => takeFile(file, asOutput));
  });
}
