// Makes the edits of a fix in the user's own text, and says what each one did.
import type { Edit } from "../report.ts";
import { isExpression, lineAt, type Span, type Statement } from "../syntax/tree.ts";
import { type Splice, spliced } from "../syntax/user-text.ts";
import { type Candidate, type Change, insertAt } from "./candidate.ts";
import type { Gap } from "./gaps.ts";

export interface Edited {
  readonly source: string;
  /** In the order of the text. */
  readonly edits: readonly Edit[];
  /** The lines that are changed: in the user's text, and in the edited one. */
  readonly lines: readonly number[];
  readonly linesAfter: readonly number[];
  /** The user's line for a line of the edited text; nothing for a line that is new. */
  readonly originalLine: (line: number) => number | undefined;
}

const lineStart = (text: string, offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? "";
const startsLine = (text: string, offset: number): boolean => text.slice(lineStart(text, offset), offset).trim() === "";

/** The start of the next line, if only spaces or a comment follow on this one. */
function nextLine(text: string, offset: number): number | undefined {
  const rest = /^[ \t]*(?:\/\/.*|\/\*.*?\*\/[ \t]*)?\n/.exec(text.slice(offset));
  return rest ? offset + rest[0].length : undefined;
}

/** A new statement gets a line of its own where its neighbours have theirs. */
function insertion(text: string, { previous, next, bare, offset, owner }: Gap, code: string): Splice {
  if (bare) return insertAt(offset, next ? `${code} ` : ` ${code}`);
  const after = nextLine(text, previous?.to ?? owner.from + 1);
  const model = next ?? previous;
  if (after === undefined || (model && !startsLine(text, model.from) && model === next)) {
    return insertAt(offset, next ? `${code} ` : ` ${code}`);
  }
  // It goes before a comment that is about the next statement.
  const indent = model ? indentAt(text, model.from) : `${indentAt(text, owner.from)}    `;
  return insertAt(after, `${indent}${code}\n`);
}

/** A statement that has its lines to itself takes them with it. */
function removal(text: string, { from, to }: Statement): Splice {
  const after = /^[ \t]*\n/.exec(text.slice(to));
  return after && startsLine(text, from)
    ? { from: lineStart(text, from), to: to + after[0].length, text: "" }
    : { from, to, text: "" };
}

function splicesOf(text: string, change: Change): readonly Splice[] {
  if (change.how === "insert") return [insertion(text, change.gap, change.code)];
  return change.how === "remove"
    ? [removal(text, change.site)]
    : change.splices.filter(({ from, to, text: added }) => from < to || added);
}

const spanOf = (parts: readonly Span[]): Span => ({
  from: Math.min(...parts.map(({ from }) => from)),
  to: Math.max(...parts.map(({ to }) => to)),
});

/** The code that a reader should be shown as replaced: a whole small expression, or else just what changes. */
function shownSpan(change: Change, splices: readonly Splice[]): Span {
  if (change.how === "replace" && isExpression(change.site)) {
    const { site } = change;
    const isBare = site.kind === "name" || site.kind === "literal" || site.kind === "member";
    return isBare && site.parent && isExpression(site.parent) ? site.parent : site;
  }
  return spanOf(splices);
}

function editsOf(source: string, text: string, { kind, changes }: Candidate): Edit[] {
  // The two halves of a swap make sense only together.
  return (kind === "swap" ? [changes] : changes.map((change) => [change])).map((group) => {
    const splices = group.flatMap((change) => splicesOf(text, change));
    const span = spanOf(group.map((change) => shownSpan(change, splices)));
    const [before, after] = [text.slice(span.from, span.to).trim(), spliced(text, splices, span).trim()];
    return {
      kind: after.startsWith("#include") ? "include" : kind,
      line: lineAt(source, splices[0]?.from ?? 0),
      before,
      after,
    };
  });
}

/** The offsets are those of `text`, the parser's copy of `source`. */
export function applied(source: string, text: string, candidates: readonly Candidate[]): Edited {
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const changes = candidates.flatMap((candidate) => candidate.changes);
  const bodies = new Set(changes.flatMap((change) => (change.how === "insert" && change.gap.bare) || []));
  const all = [
    ...[...bodies].map(({ from }) => insertAt(from, "{ ")),
    ...changes.flatMap((change) => splicesOf(text, change)),
    ...[...bodies].map(({ to }) => insertAt(to, " }")),
  ].map((splice) => ({ ...splice, text: splice.text.replace(/ ?\n/g, lineEnd) }));
  const edits = candidates.flatMap((candidate) => editsOf(source, text, candidate));
  return { ...editedBy(source, all), edits: edits.sort((a, b) => a.line - b.line) };
}

export function editedBy(source: string, splices: readonly Splice[]): Omit<Edited, "edits"> {
  const edited = spliced(source, splices);
  const ascending = (lines: number[]): number[] => [...new Set(lines)].sort((a, b) => a - b);
  const offsetAfter = (offset: number, before: readonly Splice[]): number =>
    before.reduce((sum, { from, to, text }) => sum + text.length - (Math.min(to, offset) - from), offset);
  // A line is known by its last character, which stays on it when a statement is put in front.
  const origins = new Map(
    [...source.matchAll(/\S(?=[^\S\r\n]*$)/gm)]
      .filter(({ index }) => !splices.some(({ from, to, text }) => from <= index && index < to && text === ""))
      .map(({ index }) => [
        lineAt(
          edited,
          offsetAfter(
            index,
            splices.filter(({ from, to }) => to <= index && from <= index),
          ),
        ),
        lineAt(source, index),
      ]),
  );
  return {
    source: edited,
    originalLine: (line) => origins.get(line),
    lines: ascending(splices.map(({ from }) => lineAt(source, from))),
    linesAfter: ascending(
      splices.map((splice) =>
        lineAt(
          edited,
          offsetAfter(
            splice.from,
            splices.filter(({ from }) => from < splice.from),
          ),
        ),
      ),
    ),
  };
}
