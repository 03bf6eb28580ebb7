import "./program.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  source: string;
  /** The running line, from 1. */
  lit?: number;
  label: string;
}

/** Code to read, with one line lit and kept in view. Its parent gives it a height. */
export function Listing({ source, lit, label }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [frame, line] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!frame || !line) return;
    // `scrollIntoView` would scroll the page too.
    const [top, room] = [line.offsetTop, frame.clientHeight - line.offsetHeight];
    if (top < frame.scrollTop || top > frame.scrollTop + room) frame.scrollTop = top - Math.max(0, room) / 2;
  }, [source, lit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section ref={box} class="listing" aria-label={label} tabIndex={0}>
      <ol>
        {source.split("\n").map((line, index) => (
          <li key={index} aria-current={index + 1 === lit ? "step" : undefined}>
            <code>{line}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}
