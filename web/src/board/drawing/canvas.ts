// Draws shapes on a canvas.

import { FONT, FONT_SIZE, HALF_CAPITAL } from "./font.ts";
import { channelsOf } from "./palette.ts";
import type { CellsShape, Layer, PathShape, Scene, TextShape } from "./shapes.ts";

/** The context's transform must already map cells to the canvas. */
export function drawLayers(context: CanvasRenderingContext2D, scene: Scene, layers: readonly Layer[]): void {
  context.lineCap = context.lineJoin = "round";
  context.font = `600 ${FONT_SIZE}px ${FONT}`;
  context.textAlign = "center";
  for (const shape of layers.flatMap((layer) => layer(scene))) {
    context.save();
    if (shape.kind === "path") drawPath(context, shape);
    else if (shape.kind === "text") drawText(context, shape);
    else drawCells(context, shape, scene);
    context.restore();
  }
}

function drawPath(context: CanvasRenderingContext2D, { d, fill, stroke, width = 0, at }: PathShape): void {
  const path = new Path2D(d);
  if (at) context.transform(at.scale, 0, 0, at.scale, at.x, at.y);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke(path);
  }
}

function drawText(context: CanvasRenderingContext2D, { text, x, y, size, fill }: TextShape): void {
  context.transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, x, y);
  context.fillStyle = fill;
  context.fillText(text, 0, FONT_SIZE * HALF_CAPITAL);
}

/** Makes an image with one pixel a cell, and stretches it over the board. */
function drawCells(context: CanvasRenderingContext2D, { levels, full, fill }: CellsShape, { board }: Scene): void {
  const [red = 0, green = 0, blue = 0] = channelsOf(fill);
  const image = new ImageData(board.cols, board.rows);
  const { data } = image;
  for (let cell = 0; cell < levels.length; cell++) {
    data[4 * cell] = red;
    data[4 * cell + 1] = green;
    data[4 * cell + 2] = blue;
    data[4 * cell + 3] = (255 * (levels[cell] ?? 0)) / full;
  }
  const scratch = document.createElement("canvas");
  scratch.width = board.cols;
  scratch.height = board.rows;
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, 0, 0);
}
