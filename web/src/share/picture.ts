// The whole board as a file, whatever part of it is in view.
import type { Drawing } from "../board/shown.ts";
import { drawLayers } from "../drawing/canvas.ts";
import { PIN_RADIUS } from "../drawing/markers.ts";
import type { Palette } from "../drawing/palette.ts";
import type { Scene } from "../drawing/shapes.ts";
import { svgOf } from "../drawing/svg.ts";
import { RIM } from "../drawing/terrain.ts";
import { type Board, clamp } from "../puzzle/puzzle.ts";

// Sizes in pixels.

/** About what a slide gives a picture. Detail that would be illegible at this size is left out. */
const SIDE = 940;
const CELL = { least: 7, most: 72 };
const MARGIN = Math.max(RIM, PIN_RADIUS);
/** A PNG has twice the picture's size, to stay sharp on a slide. That is at most 3,616², which an iPhone allows. */
const PNG_RATIO = 2;

function sceneOf(board: Board, palette: Palette): Scene {
  const scale = clamp(Math.floor(SIDE / Math.max(board.rows, board.cols)), CELL.least, CELL.most);
  return { board, palette, scale, area: { top: 0, left: 0, bottom: board.rows, right: board.cols } };
}

/** Sizes the canvas to the picture, reduced if need be to `longestSide`, and draws it. */
export function paint(canvas: HTMLCanvasElement, drawing: Drawing, palette: Palette, longestSide = Infinity): void {
  const scene = sceneOf(drawing.board, palette);
  const { board, scale } = scene;
  const [width, height] = [board.cols * scale + 2 * MARGIN, board.rows * scale + 2 * MARGIN];
  const ratio = Math.min(PNG_RATIO, longestSide / Math.max(width, height));
  canvas.width = Math.ceil(width * ratio);
  canvas.height = Math.ceil(height * ratio);
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(scale * ratio, 0, 0, scale * ratio, MARGIN * ratio, MARGIN * ratio);
  drawLayers(context, scene, drawing.layers);
}

export function pngFile(drawing: Drawing, palette: Palette): Promise<Blob> {
  const canvas = document.createElement("canvas");
  paint(canvas, drawing, palette);
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The canvas gave no image"))));
  });
}

export function svgFile({ board, layers }: Drawing, palette: Palette, title: string): Blob {
  return new Blob([svgOf(sceneOf(board, palette), layers, MARGIN, title)], { type: "image/svg+xml" });
}
