// The whole board and its caption as a file, whatever part of the board is in view.

import { drawLayers } from "../../board/drawing/canvas.ts";
import type { Drawing } from "../../board/drawing/drawing.ts";
import { PIN_RADIUS } from "../../board/drawing/markers.ts";
import type { Palette } from "../../board/drawing/palette.ts";
import type { Layer, Scene, Sheet } from "../../board/drawing/shapes.ts";
import { svgOf } from "../../board/drawing/svg.ts";
import { RIM } from "../../board/drawing/terrain.ts";
import { clamp } from "../../lib/numbers.ts";
import { captionPanel } from "./caption.ts";

// Sizes in pixels.

/** About what a slide gives a picture. Detail that would be illegible at this size is left out. */
const SIDE = 940;
const CELL = { least: 7, most: 72 };
const MARGIN = Math.max(RIM, PIN_RADIUS);
/** The caption's type grows with the board, so that it keeps its size when a slide scales the picture. */
const TYPE = { least: 14, ofLongerSide: 1 / 36, leastToALine: 24 };
/** A PNG has twice the picture's size, to stay sharp on a slide, but no more pixels than an iPhone allows. */
const PNG = { ratio: 2, mostPixels: 16_000_000 };

export interface Composition {
  readonly scene: Scene;
  readonly layers: readonly Layer[];
  readonly sheet: Sheet;
}

export function compose({ board, layers, caption }: Drawing, palette: Palette): Composition {
  const { rows, cols } = board;
  const scale = clamp(Math.floor(SIDE / Math.max(rows, cols)), CELL.least, CELL.most);
  const em = Math.max(TYPE.least, Math.round(Math.max(rows, cols) * scale * TYPE.ofLongerSide));
  const side = MARGIN + Math.max(0, Math.ceil((TYPE.leastToALine * em - cols * scale) / 2));
  const width = cols * scale + 2 * side;
  const top = rows * scale + 2 * MARGIN;
  // A pixel is left around the panel for its outline.
  const panel = captionPanel(caption(), { left: 1 - side, top, width: width - 2, em });
  return {
    scene: { board, palette, scale, area: { top: 0, left: 0, bottom: rows, right: cols } },
    layers: [...layers, panel.layer],
    sheet: { width, height: MARGIN + top + panel.height + 1, origin: { x: side, y: MARGIN } },
  };
}

/** Sizes the canvas to the picture, reduced if need be to `longestSide`, and draws it. */
export function paint(canvas: HTMLCanvasElement, { scene, layers, sheet }: Composition, longestSide = Infinity): void {
  const { width, height, origin } = sheet;
  const ratio = Math.min(
    PNG.ratio,
    longestSide / Math.max(width, height),
    Math.sqrt(PNG.mostPixels / (width * height)),
  );
  canvas.width = Math.ceil(width * ratio);
  canvas.height = Math.ceil(height * ratio);
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(scene.scale * ratio, 0, 0, scene.scale * ratio, origin.x * ratio, origin.y * ratio);
  drawLayers(context, scene, layers);
}

export function pngFile(picture: Composition): Promise<Blob> {
  const canvas = document.createElement("canvas");
  paint(canvas, picture);
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The canvas gave no image"))));
  });
}

export function svgFile({ scene, layers, sheet }: Composition, title: string): Blob {
  return new Blob([svgOf(scene, layers, sheet, title)], { type: "image/svg+xml" });
}
