// Tells a change to a text from its replacement by another text. A replacement becomes a new document.

/** As an editor holds a text, whatever the file had. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/**
 * Whether pasting over a selection of this length replaces the text. Comparing the two texts cannot tell: the new one
 * may be much like the old.
 */
export const replacesMost = (selected: number, whole: number): boolean => 2 * selected > whole;

/** An input method rewrites its last few letters at each key. More would miss the replacement of a short text. */
const REWRITTEN_BY_A_KEY = 6;

function losesMost(before: string, after: string): boolean {
  if (before === after) return false;
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail > Math.max(head + tail, REWRITTEN_BY_A_KEY);
}

/** True of selecting most of a text and typing or deleting. Never true of one Backspace, or of changed line ends. */
export const dropsMostOf = (before: string, after: string): boolean =>
  losesMost(before, after) && losesMost(withLineFeeds(before), withLineFeeds(after));
