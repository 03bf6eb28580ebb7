import { isDark } from "./marks.ts";
import type { Layer } from "./shapes.ts";
import { tint } from "./terrain.ts";

/** The floor, coloured like a chessboard. */
export const chessboard: Layer = (scene) => [
  ...tint(scene, scene.palette.lightCell, (cell) => !isDark(scene.board, cell)),
  ...tint(scene, scene.palette.darkCell, (cell) => isDark(scene.board, cell)),
];
