import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { refuseIfTooLong } from "../../views/paste/files.ts";
import type { LineFinder } from "./line-finder.ts";
import { linesFrom, skipLines } from "./lines.ts";
import { messages } from "./messages.ts";

/** Past either of these, a text box stalls the page: the browser lays out every line, however the text got there. */
const MOST = { lines: 3000, characters: 300_000 };
/** A phone's keyboard may paste by typing, which Chromium does a line at a time, with a layout after each. */
const MOST_TYPED_LINES = 100;
/** What is shown of a longer text: enough to recognise it, with some lines before the one that was asked for. */
const EXCERPT = { lines: 200, characters: 60_000, before: 20 };

const isLong = (value: string): boolean =>
  value.length > MOST.characters || skipLines(value, MOST.lines) < value.length;

const sizeOf = ({ length }: string): string =>
  length < 2 ** 20 ? `${Math.ceil(length / 2 ** 10)} KB` : `${(length / 2 ** 20).toFixed(1)} MB`;

function select(box: HTMLTextAreaElement, line: number): void {
  const start = skipLines(box.value, line - 1);
  box.focus();
  box.setSelectionRange(start, start + linesFrom(box.value, line, 1).trimEnd().length);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (line - 0.5) * lineHeight - box.clientHeight / 2);
  box.scrollIntoView({ block: "nearest" });
}

/** Scrolls `other` with `box`, unless `box` has only followed `other`: a short box would else pull a long one back. */
function scrollAlong(box: HTMLElement, other: HTMLElement | null): void {
  if (!other) return;
  const following = Math.min(other.scrollTop, box.scrollHeight - box.clientHeight);
  if (Math.abs(box.scrollTop - following) > 1) other.scrollTop = box.scrollTop;
}

interface Props {
  id: string;
  label: string;
  value: string;
  placeholder?: string;
  /** The id of a box whose lines match this one's, and which scrolls with it. */
  beside?: string;
  finder?: LineFinder;
  /** Without it, the text is read-only. */
  onEdit?: (value: string) => void;
}

/** A text box of any length. Of a very long text it shows an excerpt, which can only be replaced as a whole. */
export function TextBox({ id, label, value, placeholder, beside, finder, onEdit }: Props): JSX.Element {
  const text = useText(messages);
  const { notices } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const target = finder?.target.value;
  const long = useMemo(() => isLong(value), [value]);
  const first = long && target ? Math.max(1, target.line - EXCERPT.before) : 1;
  const shown = useMemo(
    // The box keeps only LF, and would take CR LF for a change at every redraw.
    () => (long ? linesFrom(value, first, EXCERPT.lines).slice(0, EXCERPT.characters) : value).replace(/\r\n?/g, "\n"),
    [value, first],
  );

  useLayoutEffect(() => {
    if (target && box.current) select(box.current, target.line - first + 1);
  }, [target]);
  useLayoutEffect(() => finder?.clear, [finder]);

  const insertInstead = (event: Event, pasted: string): void => {
    if (!onEdit || !box.current) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = box.current;
    const next = long ? pasted : shown.slice(0, selectionStart) + pasted + shown.slice(selectionEnd);
    if (!refuseIfTooLong(notices, next.length)) onEdit(next);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (pasted && (long || isLong(pasted))) insertInstead(event, pasted);
  };
  const onBeforeInput = (event: InputEvent): void => {
    const typed = event.inputType === "insertText" && event.data;
    if (typed && skipLines(typed, MOST_TYPED_LINES) < typed.length) insertInstead(event, typed);
  };

  return (
    <div class="text-box">
      <label for={id}>{label}</label>
      <textarea
        ref={box}
        id={id}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        readOnly={long || !onEdit}
        aria-describedby={long ? `${id}-excerpt` : undefined}
        placeholder={placeholder}
        value={shown}
        onInput={(event) => onEdit?.(event.currentTarget.value)}
        onPaste={onPaste}
        onBeforeInput={onBeforeInput}
        onScroll={(event) => beside && scrollAlong(event.currentTarget, document.getElementById(beside))}
      />
      {long && (
        <p id={`${id}-excerpt`} class="quiet">
          {text.excerpt(first, sizeOf(value))}
        </p>
      )}
    </div>
  );
}
