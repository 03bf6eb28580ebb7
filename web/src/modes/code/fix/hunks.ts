// A fix as the page shows it: the changed lines with a little context, and the changed words within them.
import { diffArrays } from "diff";
import { type ChangedLine, changeOf, type Fix } from "../../../../../wasm/checker/index.ts";

/** Unchanged lines on each side of a change. More would help to find the place, but the editor already marks it. */
const CONTEXT = 1;

interface Piece {
  readonly text: string;
  readonly changed: boolean;
}

export interface DiffRow extends Omit<ChangedLine, "text"> {
  readonly pieces: readonly Piece[];
}

/** The line that replaces this one, or that this one replaces: the two have the same place in their runs. */
function partnerOf(lines: readonly ChangedLine[], index: number): ChangedLine | undefined {
  const from = lines.findLastIndex(({ kind }, at) => at < index && kind === "same") + 1;
  const to = lines.findIndex(({ kind }, at) => at > index && kind === "same");
  const run = lines.slice(from, to < 0 ? undefined : to);
  const half = run.filter(({ kind }) => kind === "removed").length;
  return run.length === 2 * half ? run[(index - from + half) % run.length] : undefined;
}

/** An operator such as `<=` is one token, so that all of it is highlighted. */
const tokensOf = (code: string): string[] => code.match(/\w+|\s+|[-+*/%<>=!&|^]=|\+\+|--|&&|\|\||./gu) ?? [];

function piecesOf({ kind, text }: ChangedLine, partner: ChangedLine | undefined): Piece[] {
  if (!partner) return [{ text, changed: false }];
  const [own, other] = [tokensOf(text), tokensOf(partner.text)];
  const parts = kind === "removed" ? diffArrays(own, other) : diffArrays(other, own);
  return parts
    .filter(({ added, removed }) => (kind === "removed" ? !added : !removed))
    .map(({ value, added, removed }) => ({ text: value.join(""), changed: added || removed }));
}

/** The card is narrow, so the indentation that all the lines share is left out. */
function withoutIndentation(lines: readonly ChangedLine[]): ChangedLine[] {
  const shared = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((column) => column >= 0));
  return lines.map((line) => ({ ...line, text: line.text.slice(shared) }));
}

export function hunksOf(source: string, fix: Pick<Fix, "source">): DiffRow[][] {
  const all = changeOf(source, fix);
  const hunks: ChangedLine[][] = [[]];
  for (const [index, line] of all.entries()) {
    const near = all.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ kind }) => kind !== "same");
    if (near) hunks.at(-1)?.push(line);
    else hunks.push([]);
  }
  return hunks
    .filter(({ length }) => length > 0)
    .map(withoutIndentation)
    .map((lines) =>
      lines.map((each, index) => ({
        kind: each.kind,
        line: each.line,
        pieces: piecesOf(each, each.kind === "same" ? undefined : partnerOf(lines, index)),
      })),
    );
}
