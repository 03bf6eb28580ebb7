import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Theme } from "../lib/theme.ts";
import { drawLayers } from "./drawing/canvas.ts";
import type { Drawing } from "./drawing/drawing.ts";
import { palettes } from "./drawing/palette.ts";
import type { Viewport } from "./viewport.ts";

interface Props extends Drawing {
  viewport: Viewport;
  theme: Theme;
}

/** The part of the board that is in view, drawn at most once a frame on a canvas no larger than the frame. */
export function Picture({ viewport, theme, board, layers, caption }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { extent, scale, origin, area } = viewport.camera.value;
  const palette = palettes[theme];

  const draw = (): void => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const ratio = devicePixelRatio;
    // Setting the size also clears the canvas.
    context.canvas.width = Math.round(extent.width * ratio);
    context.canvas.height = Math.round(extent.height * ratio);
    context.setTransform(scale * ratio, 0, 0, scale * ratio, origin.x * ratio, origin.y * ratio);
    drawLayers(context, { board, palette, scale, area }, layers);
  };

  // A frame that is asked for is never cancelled, or a change in every frame would put off the drawing for ever.
  const due = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    if (!due.current) {
      requestAnimationFrame(() => {
        const latest = due.current;
        due.current = undefined;
        latest?.();
      });
    }
    due.current = draw;
  });

  useLayoutEffect(() => {
    const drawing = { board, layers, caption };
    viewport.drawing.value = drawing;
    return () => {
      if (viewport.drawing.peek() === drawing) viewport.drawing.value = undefined;
    };
  }, [viewport, board, layers, caption]);

  return <canvas ref={canvas} />;
}
