import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Maze } from "#engine";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";

/** A longer text would make the box slow, so it is shown only in part, and cannot be edited. */
const EDITABLE = 200_000;
/** Only the lines near the visible ones get a number. This many fill the tallest screen. */
const NUMBERED = 80;
/** In pixels. The numbers keep in step with the text by this. */
const LINE_HEIGHT = 20;

interface Props {
  source: string;
  maze?: Maze;
  onEdit: (source: string) => void;
}

function purposeOf(line: number, maze?: Maze): "problem" | "row" | "end" | undefined {
  if (maze?.problem.line === line) return "problem";
  if (maze?.rowLines.includes(line)) return "row";
  return maze?.endLines.includes(line) ? "end" : undefined;
}

/** The text of a maze, with numbered lines. A band shows each line that was read, and the line of a problem. */
export function SourceBox({ source, maze, onEdit }: Props): JSX.Element {
  const text = useText(messages);
  const box = useRef<HTMLTextAreaElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const shown = source.slice(0, EDITABLE);
  const count = useMemo(() => (shown ? shown.split(/\r\n?|\n/).length : 0), [shown]);
  const first = Math.floor(scrolled / LINE_HEIGHT);
  const lines = Array.from({ length: Math.max(0, Math.min(NUMBERED, count - first)) }, (_, at) => first + at + 1);

  const chief = maze && (maze.problem.line || maze.rowLines[0]);
  useLayoutEffect(() => {
    if (!chief || !box.current || box.current === document.activeElement) return;
    const top = (chief - 1) * LINE_HEIGHT;
    const { scrollTop, clientHeight } = box.current;
    if (top < scrollTop || top + 2 * LINE_HEIGHT > scrollTop + clientHeight) box.current.scrollTop = top - LINE_HEIGHT;
  }, [chief]);

  return (
    <div class="source-box" style={{ "--line-height": `${LINE_HEIGHT}px` }}>
      <div class="bands" aria-hidden="true">
        {lines.map((line) => (
          <div key={line} data-use={purposeOf(line, maze)} style={{ top: `${(line - 1) * LINE_HEIGHT - scrolled}px` }}>
            {line}
          </div>
        ))}
      </div>
      <textarea
        ref={box}
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-label={text.box}
        placeholder={text.placeholder}
        readOnly={source.length > EDITABLE}
        value={shown}
        onInput={(event) => onEdit(event.currentTarget.value)}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      />
    </div>
  );
}
