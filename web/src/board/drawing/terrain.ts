// The floor and the walls.
import { type Layer, rectangle, roundedRectangle, type Scene, type Shape } from "./shapes.ts";

/** The slab's rim around the cells, in pixels. */
export const RIM = 8;
/** Cells smaller than this many pixels are plain squares. */
const TILE_SCALE = 16;
/** In smaller cells than this, grid lines would darken the floor more than they divide it. */
const GRID_SCALE = 7;
// A tile, in cells.
const GAP = 0.03;
const SIDE = 1 - 2 * GAP;
const CORNER = 0.13;

export const floor: Layer = (scene) => {
  const { board, palette, scale } = scene;
  const rim = RIM / scale;
  const corner = rim + (scale >= TILE_SCALE ? CORNER : 0);
  const slab = roundedRectangle(-rim, -rim, board.cols + 2 * rim, board.rows + 2 * rim, corner);
  const shapes: Shape[] = [{ kind: "path", d: slab, fill: palette.slab }];
  if (scale >= TILE_SCALE) {
    // Many small paths are filled faster than one large one.
    const rows = rowByRow(scene, (x, y) => (isWall(scene, x, y) ? "" : tile(x, y)));
    return [...shapes, ...rows.map((d): Shape => ({ kind: "path", d, fill: palette.floor }))];
  }
  shapes.push({ kind: "path", d: rectangle(0, 0, board.cols, board.rows), fill: palette.floor });
  return scale >= GRID_SCALE ? [...shapes, ...gridLines(scene)] : shapes;
};

export const walls: Layer = (scene) => {
  const { board, palette, scale } = scene;
  if (scale < TILE_SCALE) return [{ kind: "cells", levels: board.walls, full: 1, fill: palette.wall }];
  // Neighbouring walls are bridged into one block. They make one path, or their overlaps would show at the edges.
  const rows = rowByRow(scene, (x, y) => {
    if (!isWall(scene, x, y)) return "";
    const [right, below] = [isWall(scene, x + 1, y), isWall(scene, x, y + 1)];
    return (
      tile(x, y) +
      (right ? rectangle(x + 0.5, y + GAP, 1, SIDE) : "") +
      (below ? rectangle(x + GAP, y + 0.5, SIDE, 1) : "") +
      (right && below && isWall(scene, x + 1, y + 1) ? rectangle(x + 0.5, y + 0.5, 1, 1) : "")
    );
  });
  return [{ kind: "path", d: rows.join(""), fill: palette.wall }];
};

/** The floor in another colour, on the cells that are `chosen`. */
export function tint(scene: Scene, fill: string, chosen: (cell: number) => boolean): Shape[] {
  const { board, scale } = scene;
  const tinted = (cell: number): boolean => !board.walls[cell] && chosen(cell);
  if (scale < TILE_SCALE) {
    return [{ kind: "cells", levels: board.walls.map((_, cell) => Number(tinted(cell))), full: 1, fill }];
  }
  const rows = rowByRow(scene, (x, y) => (tinted(y * board.cols + x) ? tile(x, y) : ""));
  return rows.filter(Boolean).map((d) => ({ kind: "path", d, fill }));
}

const tile = (x: number, y: number): string => roundedRectangle(x + GAP, y + GAP, SIDE, SIDE, CORNER);

const isWall = ({ board }: Scene, x: number, y: number): boolean =>
  x < board.cols && board.walls[y * board.cols + x] === 1;

/** The path data of each row in view. */
function rowByRow({ area }: Scene, outline: (x: number, y: number) => string): string[] {
  const rows: string[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    let d = "";
    for (let x = area.left; x < area.right; x++) d += outline(x, y);
    rows.push(d);
  }
  return rows;
}

function gridLines({ area, board, palette, scale }: Scene): Shape[] {
  const lines: string[] = [];
  for (let y = area.top; y < area.bottom; y++) lines.push(`M0 ${y}H${board.cols}`);
  for (let x = area.left; x < area.right; x++) lines.push(`M${x} 0V${board.rows}`);
  return lines.map((d) => ({ kind: "path", d, stroke: palette.slab, width: 0.7 / scale }));
}
