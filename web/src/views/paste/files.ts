// Reads the user's files. A file that is not text is named for what it is, and is never shown as garbage.
import type { Notices } from "../../lib/notices.ts";
import { MAX_INPUT_BYTES } from "../../model/puzzle.ts";
import type { Ask } from "./identify.ts";
import { messages } from "./messages.ts";

/** Why a file has no text to give. */
export type Unreadable = keyof typeof ENDINGS | "binary" | "too_long" | "unreadable";

const ENDINGS = {
  picture: /\.(png|jpe?g|gif|webp|bmp|heic|avif|tiff?|svg)$/i,
  spreadsheet: /\.(xls[xmb]?|ods|numbers|et)$/i,
  archive: /\.(zip|rar|7z|gz|tgz|tar|xz|bz2)$/i,
  document: /\.(pdf|docx?|odt|rtf|pages|wps|pptx?)$/i,
  executable: /(\.(exe|o|obj|dll|class|jar|pyc)|^a\.out)$/i,
};

/** These are written in plain characters, but what they show is not their text. */
const MARKUP = /\.(svg|rtf|pdf)$/i;

/** In characters. Formats that are not text have a zero byte well within this. */
const EXAMINED = 8000;

const kindByName = ({ name, type }: File): Unreadable | undefined =>
  type.startsWith("image/")
    ? "picture"
    : (Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]).find((kind) => ENDINGS[kind].test(name));

/** A wrong program may print a few zero bytes, and its output is still text. Other formats are full of control codes. */
function isText(decoded: string): boolean {
  const start = decoded.slice(0, EXAMINED);
  const controls = start.replace(/[\t\n\v\f\r]|\P{Cc}/gu, "").length;
  return !start.includes("\0") || /YES|NO\s/.test(start.slice(0, 40)) || 100 * controls < start.length;
}

/** The parser would refuse it too, but only after it had been read and copied. */
export function refuseIfTooLong(notices: Notices, bytes: number): boolean {
  const tooLong = bytes > MAX_INPUT_BYTES;
  if (tooLong) notices.show(messages, (text) => text.refusal(text.that, text.is.too_long, text.advice.too_long));
  return tooLong;
}

/** The file's text, in whichever encoding it was saved. Undefined if the solver's decoder could not be run. */
export async function readFile(ask: Ask, file: File): Promise<string | { unreadable: Unreadable } | undefined> {
  if (file.size > MAX_INPUT_BYTES || MARKUP.test(file.name)) return { unreadable: kindByName(file) ?? "too_long" };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { unreadable: "unreadable" };
  // Zero bytes could also pass for UTF-16, but that begins with the byte 0xFF when a spreadsheet saves it.
  const [kind, start] = [kindByName(file), new Uint8Array(bytes).subarray(0, EXAMINED)];
  if (kind && start.includes(0) && start[0] !== 0xff) return { unreadable: kind };
  const text = await ask("decodeFile", new Uint8Array(bytes));
  return text === undefined || isText(text) ? text : { unreadable: kind ?? "binary" };
}
