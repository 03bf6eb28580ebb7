// Source code that arrives anywhere on the page goes to "Your code".
import { batch } from "@preact/signals";
import type { Paste } from "#engine";
import { codeOf, MAX_SOURCE_LENGTH } from "../../../../wasm/checker/index.ts";
import type { Origin } from "../../model/documents/slot.ts";
import type { Page } from "../page.ts";

/** A program may quote the sample in a comment. A whole blog post has it outside any, and is taken for its cases. */
export function isProgram(text: string, { kind, hasCases }: Paste): boolean {
  const start = text.slice(0, MAX_SOURCE_LENGTH);
  const withLineNumbers = kind !== "shell_error" && /^[ \t\u00a0]*\d+\W{0,4}#\s*include/m.test(start);
  if (kind !== "source_code" && !withLineNumbers) return false;
  return !hasCases || !/^[ \t]*[.XSD]{2,}[ \t]*$/m.test(codeOf(start));
}

export function openAsProgram({ documents, link }: Page, source: string, origin: Origin = "user"): void {
  batch(() => {
    link.setMode("code");
    documents.slots.code.open({ source }, origin);
  });
}
