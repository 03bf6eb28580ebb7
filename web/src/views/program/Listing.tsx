import "./program.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The lines that are kept in view next to the lit one, when the code has to scroll. */
const CONTEXT = 2;

interface Props {
  source: string;
  /** The running line, from 1. */
  lit?: number;
  /** Lines to mark with a plus. */
  added?: ReadonlySet<number>;
  /** The line to scroll to when the source changes, if not the lit one. */
  changed?: number;
  label: string;
}

/** Code to read, with one line lit and kept in view. Its parent gives it a height. */
export function Listing({ source, lit, added, changed, label }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const shown = useRef("");
  useLayoutEffect(() => {
    const [frame, line] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!frame || !line) return;
    // `scrollIntoView` would scroll the page too.
    const [top, room] = [line.offsetTop, frame.clientHeight - line.offsetHeight];
    // It moves as little as leaves some lines around the lit one, so that a function that fits stays still.
    const margin = Math.max(0, Math.min(CONTEXT * line.offsetHeight, room / 2));
    const news = shown.current !== source && changed ? frame.querySelectorAll("li")[changed - 1] : undefined;
    // The lit line stays in view too, unless that would leave too little of what is new.
    if (news && news.offsetTop - top > room / 2) frame.scrollTop = news.offsetTop - margin;
    else if (shown.current !== source || top < frame.scrollTop) frame.scrollTop = top - margin;
    else if (top > frame.scrollTop + room) frame.scrollTop = top - room + margin;
    shown.current = source;
  }, [source, lit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section ref={box} class="listing" aria-label={label} tabIndex={0}>
      <ol>
        {source.split("\n").map((line, index) => (
          <li
            key={index}
            data-added={added?.has(index + 1) || undefined}
            aria-current={index + 1 === lit ? "step" : undefined}
          >
            <code>{line}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}
