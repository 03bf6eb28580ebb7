// Reads the user's files, and refuses what is too long.
import { notify } from "../../lib/controls/Notice.tsx";
import { text } from "../../modes/judge/messages.ts";
import { ask } from "../ask.ts";

/** The parser's own limit. Checking it here saves reading what would be refused. */
const MOST_MEGABYTES = 64;

export function refuseIfTooLong(bytes: number): boolean {
  const tooLong = bytes > MOST_MEGABYTES * 2 ** 20;
  if (tooLong) notify(() => text.tooLong(MOST_MEGABYTES));
  return tooLong;
}

/** Gives the file's text to `use`, in whichever encoding it was saved; or tells the user why not. */
export async function readFile(file: File, use: (content: string) => void): Promise<void> {
  if (refuseIfTooLong(file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => notify(() => text.unreadable(file.name)));
  const content = bytes && (await ask("decode", new Uint8Array(bytes)));
  if (content === undefined) return;
  notify();
  use(content);
}
