import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { refuseIfTooLong } from "../../views/paste/files.ts";
import type { LineFinder } from "./line-finder.ts";
import { linesFrom, skipLines } from "./lines.ts";
import { messages } from "./messages.ts";
import { edited, firstLineOf, isLong, isWhole, type Part, partAt, partBefore, partWithLine, textOf } from "./part.ts";

/** A phone's keyboard may paste by typing, which Chromium does a line at a time, with a layout after each. */
const MOST_TYPED_LINES = 100;
/** The lines of a long text that are shown before the one that was asked for. */
const CONTEXT = 20;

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
  /** Takes what is pasted over all that is shown of a long text. Without it, that is an edit. */
  onReplace?: (value: string) => void;
  /** Buttons for the foot of the box. */
  children?: ComponentChildren;
}

/** A text box of any length. A very long text is shown, and edited, a part at a time. */
export function TextBox(props: Props): JSX.Element {
  const { id, label, value, placeholder, beside, finder, onEdit, onReplace = onEdit, children } = props;
  const { notices } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const target = finder?.target.value;
  const [held, setHeld] = useState<Part>();
  const part = useMemo(() => (held?.whole === value ? held : partAt(value, 0)), [held, value]);
  const shown = useMemo(() => textOf(part), [part]);
  const long = !isWhole(part);

  const sought = useMemo(() => target && partWithLine(value, target.line, CONTEXT), [target]);
  useLayoutEffect(() => sought && setHeld(sought), [sought]);
  useLayoutEffect(() => {
    if (target && box.current && part === sought) select(box.current, target.line - firstLineOf(part) + 1);
  }, [part, sought]);
  useLayoutEffect(() => finder?.clear, [finder]);

  const edit = (typed: string): void => {
    const next = edited(part, typed);
    if (refuseIfTooLong(notices, next.whole.length)) return;
    setHeld(next);
    onEdit?.(next.whole);
  };
  const replacesAll = (): boolean =>
    long && shown !== "" && box.current?.selectionStart === 0 && box.current.selectionEnd === shown.length;
  const insertInstead = (event: Event, pasted: string): void => {
    if (!onEdit || !box.current) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = box.current;
    if (!replacesAll()) edit(shown.slice(0, selectionStart) + pasted + shown.slice(selectionEnd));
    else if (!refuseIfTooLong(notices, pasted.length)) onReplace?.(pasted);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (pasted && (replacesAll() || isLong(pasted))) insertInstead(event, pasted);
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
        readOnly={!onEdit}
        aria-describedby={long ? `${id}-excerpt` : undefined}
        placeholder={placeholder}
        value={shown}
        onInput={(event) => edit(event.currentTarget.value)}
        onPaste={onPaste}
        onBeforeInput={onBeforeInput}
        onScroll={(event) => beside && scrollAlong(event.currentTarget, document.getElementById(beside))}
      />
      {children}
      {long && <Pager id={`${id}-excerpt`} part={part} onTurn={setHeld} />}
    </div>
  );
}

function Pager({ id, part, onTurn }: { id: string; part: Part; onTurn: (part: Part) => void }): JSX.Element {
  const text = useText(messages);
  const { whole, start, end } = part;
  const first = useMemo(() => firstLineOf(part), [part]);
  return (
    <div class="pager">
      <IconButton
        icon="back"
        label={text.earlierPart}
        unavailable={start === 0}
        onClick={() => onTurn(partBefore(part))}
      />
      <p id={id} class="quiet">
        {text.excerpt(first, sizeOf(whole))}
      </p>
      <IconButton
        icon="forward"
        label={text.laterPart}
        unavailable={end === whole.length}
        onClick={() => onTurn(partAt(whole, end))}
      />
    </div>
  );
}
