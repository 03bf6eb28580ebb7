import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import type { Target } from "../../views/paste/state.ts";
import type { LineFinder } from "./line-finder.ts";
import { linesFrom, skipLines } from "./lines.ts";
import { messages } from "./messages.ts";
import { firstLineOf, isWhole, partAt, partBefore, partWithLine } from "./part.ts";
import { type TextChanges, type TextEditing, useTextEditing } from "./text-editing.ts";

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
  changes?: TextChanges;
  /** Tells the intake where a dropped file was meant to go. */
  target?: Target;
  /** Buttons for the foot of the box. */
  children?: ComponentChildren;
}

/** A text box of any length. A very long text is shown, and edited, a part at a time. */
export function TextBox(props: Props): JSX.Element {
  const { id, label, value, placeholder, beside, finder, changes, target, children } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const editing = useTextEditing(value, changes);
  const { part, shown } = editing;
  const long = !isWhole(part);

  // A line is selected in two steps: its part is shown, and then the box holds it.
  const line = finder?.request.value;
  const wanted = useMemo(() => (line === undefined ? undefined : partWithLine(value, line, CONTEXT)), [line, value]);
  useLayoutEffect(() => {
    if (!wanted || line === undefined || !box.current) return;
    if (part !== wanted) return editing.showPart(wanted);
    select(box.current, line - firstLineOf(part) + 1);
    finder?.end();
  }, [part, wanted]);

  return (
    <div class="text-box" data-intake={target}>
      <label for={id}>{label}</label>
      <textarea
        ref={box}
        id={id}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        readOnly={!changes}
        aria-describedby={long ? `${id}-excerpt` : undefined}
        placeholder={placeholder}
        value={shown}
        {...editing.handlers}
        onScroll={(event) => beside && scrollAlong(event.currentTarget, document.getElementById(beside))}
      />
      {children}
      {long && <Pager id={`${id}-excerpt`} editing={editing} />}
    </div>
  );
}

function Pager({ id, editing }: { id: string; editing: TextEditing }): JSX.Element {
  const { part, allSelected, showPart } = editing;
  const text = useText(messages);
  const { whole, start, end } = part;
  const first = useMemo(() => firstLineOf(part), [part]);
  return (
    <div class="pager">
      <IconButton
        icon="back"
        label={text.earlierPart}
        unavailable={start === 0}
        onClick={() => showPart(partBefore(part))}
      />
      <p id={id} class="quiet">
        {allSelected ? text.allSelected(sizeOf(whole)) : text.excerpt(first, sizeOf(whole))}
      </p>
      <IconButton
        icon="forward"
        label={text.laterPart}
        unavailable={end === whole.length}
        onClick={() => showPart(partAt(whole, end))}
      />
    </div>
  );
}
