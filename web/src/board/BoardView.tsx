import "./board.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "../lib/controls/Icon.tsx";
import { CellGrid } from "./CellGrid.tsx";
import type { Drawing } from "./drawing/drawing.ts";
import { watchGestures } from "./gestures.ts";
import type { BoardInput } from "./input.ts";
import { text } from "./messages.ts";
import { Picture } from "./Picture.tsx";
import { camera, fingerDraws, showWholeBoard, ZOOM_STEP, zoom } from "./viewport.ts";

interface Props extends Drawing {
  /** Without it the board can only be looked at. */
  input?: BoardInput;
  /** What the layers show on a cell, in words for a screen reader. */
  note?: (cell: number) => string | undefined;
  /** One line each on what can be done here. The page shows the one that suits the device in use. */
  hints: { mouse: string; touch: string; keyboard: string };
  /** Controls that belong right under the board. */
  below?: ComponentChildren;
  /** Buttons to go beside the zoom buttons. */
  children?: ComponentChildren;
}

/** A board that pans and zooms. It knows no rules: the mode says what is drawn and what input does. */
export function BoardView({ board, layers, caption, input, note, hints, below, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const latestInput = useRef(input);
  latestInput.current = input;
  const { rows, cols } = board;
  const { zoomed, canZoomIn } = camera.value;

  useLayoutEffect(() => (frame.current ? watchGestures(frame.current, () => latestInput.current) : undefined), []);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      camera.value = camera.value.fitted({ rows, cols, width, height });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, cols]);

  const toggleFinger = (): void => {
    fingerDraws.value = !fingerDraws.value;
  };

  return (
    <div class="board-view">
      <div
        ref={frame}
        class="board-frame"
        style={{ "--shape": cols / rows }}
        data-zoomed={zoomed}
        data-finger-draws={input?.draws && fingerDraws.value}
      >
        <Picture board={board} layers={layers} caption={caption} />
        <CellGrid board={board} input={input} note={note} describedBy="board-keys" />
      </div>
      {below}
      <div class="board-tools">
        {children}
        {input?.draws && (
          <button type="button" class="finger-toggle" aria-pressed={fingerDraws.value} onClick={toggleFinger}>
            <Icon name="pencil" />
            {text.draw}
          </button>
        )}
        <div class="zoom-tools">
          <IconButton icon="zoomOut" label={text.zoomOut} unavailable={!zoomed} onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton icon="zoomIn" label={text.zoomIn} unavailable={!canZoomIn} onClick={() => zoom(ZOOM_STEP)} />
          <IconButton icon="fit" label={text.fit} unavailable={!zoomed} onClick={showWholeBoard} />
        </div>
      </div>
      <p class="board-hint quiet">
        <span class="for-mouse">{zoomed ? text.panByMouse : hints.mouse}</span>
        <span class="for-touch">{input?.draws && fingerDraws.value ? text.panByTouch : hints.touch}</span>
        <span class="for-keyboard" id="board-keys">
          {hints.keyboard}
        </span>
      </p>
    </div>
  );
}
