// Lines of a text that may be many megabytes long, found without splitting it. They end as the parser's do.

/** Where the line `count` lines after the one at `from` starts; the text's length if there is none. */
export function skipLines(text: string, count: number, from = 0): number {
  const ends = /\r\n?|\n/g;
  ends.lastIndex = from;
  for (let left = count; left > 0; left--) if (!ends.test(text)) return text.length;
  return ends.lastIndex;
}

/** `count` lines, from the line numbered `first`. */
export function linesFrom(text: string, first: number, count: number): string {
  const start = skipLines(text, first - 1);
  return text.slice(start, skipLines(text, count, start));
}

/** Gives a clean input the trailing spaces and the line ends of `model`, since a fault may depend on them. */
export function withLineEndsOf(model: string, clean: string): string {
  const spaces = /[.XSD] +[\r\n]/.test(model) ? " " : "";
  return clean.replaceAll("\n", spaces + (model.includes("\r\n") ? "\r\n" : "\n"));
}
