// A fix as a unified diff, which `patch` can apply to the user's file.
import { createTwoFilesPatch, diffArrays, FILE_HEADERS_ONLY } from "diff";

/** Words, runs of characters outside ASCII, and single characters. */
const piecesOf = (text: string): string[] => text.match(/\w+|\P{ASCII}+|[\s\S]/gu) ?? [];

/**
 * The fixed program as bytes, one to a character. The file was read as UTF-8, which loses the bytes of comments in
 * another encoding, such as GBK. So whatever the fix left alone is copied from the file.
 */
function fixedBytes(file: Buffer, fixed: string): string {
  const original = piecesOf(file.toString("latin1"));
  let read = 0;
  const parts = diffArrays(piecesOf(file.toString()), piecesOf(fixed)).map(({ value, added, removed, count }) => {
    if (added) return Buffer.from(value.join("")).toString("latin1");
    read += count;
    return removed ? "" : original.slice(read - count, read).join("");
  });
  return parts.join("");
}

export function patchFor(name: string, file: Buffer, fixed: string): Buffer {
  const [before, after] = [file.toString("latin1"), fixedBytes(file, fixed)];
  // A tab and a label follow each name. Without them, `patch` would end a name at its first space.
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return Buffer.from(createTwoFilesPatch(name, name, before, after, "(checked)", "(fixed)", options), "latin1");
}
