// Reads the user's files, and refuses what is too long.
import type { Notices } from "../../lib/notices.ts";
import { MAX_INPUT_BYTES } from "../../model/puzzle.ts";
import { ask } from "../ask.ts";
import type { Page } from "../page.ts";
import { messages } from "./messages.ts";

/** The parser would refuse it too, but only after it had been read and copied. */
export function refuseIfTooLong(notices: Notices, bytes: number): boolean {
  const tooLong = bytes > MAX_INPUT_BYTES;
  if (tooLong) notices.show(messages, (text) => text.tooLong(MAX_INPUT_BYTES / 2 ** 20));
  return tooLong;
}

/** The file's text, in whichever encoding it was saved. If there is none, the user has been told why. */
export async function readFile(page: Page, file: File): Promise<string | undefined> {
  const { notices } = page;
  if (refuseIfTooLong(notices, file.size)) return undefined;
  const bytes = await file.arrayBuffer().catch(() => notices.show(messages, (text) => text.unreadable(file.name)));
  const content = bytes ? await ask(page, "decodeFile", new Uint8Array(bytes)) : undefined;
  if (content !== undefined) notices.clear();
  return content;
}
