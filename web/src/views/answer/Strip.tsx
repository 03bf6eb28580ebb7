import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Times } from "#engine";
import { useText } from "../../lib/language.ts";
import { clamp, number } from "../../lib/numbers.ts";
import { MAX_TIME } from "../../model/puzzle.ts";
import { after, before, verdictAt } from "../../model/times.ts";
import { usePage } from "../page.ts";
import type { Axis } from "./axis.ts";
import { messages } from "./messages.ts";
import { StripMarks } from "./StripMarks.tsx";

/** How far a finger must go sideways, in pixels, before it is scrubbing and not scrolling. */
const SCRUB_SLOP = 6;

interface Props {
  axis: Axis;
  time: number;
  /** Undefined until the solver has seen the board. */
  times?: Times;
}

/** A slider along T. */
export function Strip({ axis, time, times }: Props): JSX.Element {
  const text = useText(messages);
  const { history, viewport } = usePage();
  const drag = useRef<{ group: symbol; fromX: number; scrubbing: boolean } | undefined>(undefined);
  const [hovered, setHovered] = useState<number>();

  const scrub = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const under = axis.timeAt((event.clientX - box.left) / box.width);
    setHovered(drag.current ? undefined : under);
    if (!drag.current) return;
    drag.current.scrubbing ||= event.type === "pointerup" || Math.abs(event.clientX - drag.current.fromX) > SCRUB_SLOP;
    if (drag.current.scrubbing) history.edit({ time: under }, drag.current.group);
  };
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0 || !times) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { group: Symbol("scrub"), fromX: event.clientX, scrubbing: event.pointerType === "mouse" };
    viewport.dragging.value = true;
    scrub(event);
  };
  const release = (): void => {
    drag.current = undefined;
    viewport.dragging.value = false;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const yes = times?.yes ?? [];
    const targets: Record<string, number | undefined> = {
      ArrowLeft: time - 1,
      ArrowDown: time - 1,
      ArrowRight: time + 1,
      ArrowUp: time + 1,
      PageDown: before(yes, time),
      PageUp: after(yes, time),
      Home: yes[0]?.first,
      End: yes.at(-1)?.last,
    };
    if (!(event.key in targets) || event.altKey) return;
    event.preventDefault();
    history.edit({ time: clamp(targets[event.key] ?? time, 0, MAX_TIME) });
  };

  const describe = (at: number): string => text.stripValue(at, times ? verdictAt(times, at) : text.thinking);

  return (
    <div
      role="slider"
      class="strip"
      tabIndex={0}
      title={hovered === undefined ? undefined : describe(hovered)}
      aria-label={text.strip}
      aria-valuemin={0}
      aria-valuemax={Math.max(axis.last, time)}
      aria-valuenow={time}
      aria-valuetext={describe(time)}
      onPointerDown={grab}
      onPointerMove={scrub}
      onPointerUp={scrub}
      onPointerLeave={() => setHovered(undefined)}
      onLostPointerCapture={release}
      onKeyDown={onKeyDown}
    >
      <svg aria-hidden="true">{times && <StripMarks axis={axis} times={times} />}</svg>
      {times && (
        <>
          <span class="needle" style={{ left: axis.place(time) }} data-beyond={time > axis.last} />
          {axis.ticks.map((tick) => (
            <span key={tick} class="tick" style={{ left: axis.place(tick) }}>
              {number(tick)}
            </span>
          ))}
        </>
      )}
    </div>
  );
}
