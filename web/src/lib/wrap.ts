// Neither a canvas nor SVG breaks lines by itself.

/** A Chinese character or a word, with the punctuation and the space that may not start a line. */
const UNBREAKABLE = /[（“]?(?:\p{Script=Han}|[^\s\p{Script=Han}（，。：；？！、）]+)[，。：；？！、）”]*\s*/gu;

function filled(pieces: readonly string[], most: number, widthOf: (line: string) => number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && widthOf((line + piece).trimEnd()) > most) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line].map((each) => each.trimEnd());
}

/** The fewest lines no wider than `most`, evened out so that the last is not a stub. */
export function wrap(sentence: string, most: number, widthOf: (line: string) => number): string[] {
  const pieces = sentence.match(UNBREAKABLE) ?? [];
  let lines = filled(pieces, most, widthOf);
  for (let fraction = 0.95; fraction > 0.5; fraction -= 0.05) {
    const narrower = filled(pieces, most * fraction, widthOf);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines;
}
