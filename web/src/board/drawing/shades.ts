// What the colour of a cell can mean. Each meaning also has a mark, for those who cannot tell the colours apart. The
// board and its key are both drawn from this table.

import { cellsInView, isDark } from "./marks.ts";
import type { Palette } from "./palette.ts";
import { centreOf, circle, type Layer, type Point } from "./shapes.ts";
import { tint } from "./terrain.ts";

/** In smaller cells, in pixels, a mark would only be noise. */
const SMALLEST_MARKED = 10;

const corner = ({ x, y }: Point): string => `M${x - 0.38} ${y - 0.38}h.06l-.06 .06z`;
const hatching = ({ x, y }: Point): string =>
  `M${x - 0.38} ${y + 0.02}l.4-.4M${x - 0.36} ${y + 0.36}l.72-.72M${x - 0.02} ${y + 0.38}l.4-.4`;
const cross = ({ x, y }: Point): string => `M${x - 0.24} ${y - 0.24}l.48 .48m0-.48l-.48 .48`;
const dot = ({ x, y }: Point): string => circle({ x: x - 0.32, y: y - 0.32 }, 0.04);
const rim = ({ x, y }: Point): string => `M${x - 0.39} ${y + 0.39}v-.78h.78`;

const SHADES = {
  dark: { colour: "darkCell", mark: corner },
  reached: { colour: "reached", mark: dot },
  outOfReach: { colour: "setAside", mark: hatching },
  deadEnd: { colour: "setAside", mark: cross },
  sunk: { colour: "pit", mark: rim },
} satisfies Record<string, { colour: keyof Palette; mark: (centre: Point) => string }>;

export type Shade = keyof typeof SHADES;

/** Gives the floor this meaning on the cells that are `chosen`. */
export const shaded =
  (shade: Shade, chosen: (cell: number) => boolean): Layer =>
  (scene) => {
    const { board, palette, scale } = scene;
    const { colour, mark } = SHADES[shade];
    const marked = scale < SMALLEST_MARKED ? [] : cellsInView(scene).filter((at) => !board.walls[at] && chosen(at));
    const d = marked.map((cell) => mark(centreOf(board, cell))).join("");
    const width = Math.max(0.035, 1.2 / scale);
    return [...tint(scene, palette[colour], chosen), { kind: "path", d, stroke: palette.ink, width }];
  };

/** The floor, coloured like a chessboard. */
export const chessboard: Layer = (scene) => shaded("dark", (cell) => isDark(scene.board, cell))(scene);
