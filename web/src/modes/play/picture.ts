// The game on the board.

import { dogAt, door, leftStart, start } from "../../board/drawing/markers.ts";
import { polyline, rings } from "../../board/drawing/marks.ts";
import { mix } from "../../board/drawing/palette.ts";
import { route } from "../../board/drawing/route.ts";
import { chessboard, shaded } from "../../board/drawing/shades.ts";
import { centreOf, type Layer, roundedRectangle } from "../../board/drawing/shapes.ts";
import { beside, type Tag, tags } from "../../board/drawing/tags.ts";
import { floor, walls } from "../../board/drawing/terrain.ts";
import { cellsAlong } from "../../model/puzzle.ts";
import type { Messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

/** The cell that the hint points at: the one to move to, or the one to go back to. */
function hintedCell({ history, game, hints }: PlayState): number | undefined {
  const { hint } = hints.status.value;
  if (hint?.kind === "back") return game.trail.value.at(-1 - hint.back);
  if (hint?.kind !== "move") return undefined;
  return cellsAlong(history.board.value, game.position.value.moves + hint.move).at(-1);
}

interface GamePicture {
  readonly layers: Layer[];
  readonly note: (cell: number) => string | undefined;
}

export function gamePicture(state: PlayState, chequered: boolean, text: Messages): GamePicture {
  const { history, game, animation } = state;
  const [cells, progress, pointed] = [game.trail.value, animation.progress.value, hintedCell(state)];
  /** The second at which the dog stood on each cell that it has left. */
  const sunk = new Map(cells.slice(0, -1).map((cell, second) => [cell, second]));
  const { exits, status } = game.position.value;
  const [here, before] = [game.dog.value, cells.at(-2)];
  const left = history.time.value - (cells.length - 1);
  const doorTag = status === "won" ? text.out : left > 0 ? text.opensIn(left) : text.missed;
  const backTo = pointed !== undefined && sunk.has(pointed) ? [pointed] : [];
  const layers: Layer[] = [
    floor,
    ...(chequered ? [chessboard] : []),
    walls,
    shaded("sunk", (cell) => sunk.has(cell)),
    ...(before !== undefined && progress < 1 ? [sinking(before, progress)] : []),
    (scene) => rings(scene, exits, scene.palette.guide, 0.03),
    route(cells),
    door,
    ...(pointed !== undefined && !sunk.has(pointed) ? [wayOn(here, pointed)] : []),
    ...(before === undefined ? [start] : [leftStart, movingDog(before, here, progress)]),
    ...(status === "walking" ? [] : [outcomeRing(here, status === "won")]),
    (scene) => rings(scene, backTo, scene.palette.guide, 0.36),
    (scene) => {
      const { board, palette } = scene;
      const fill = palette[status === "late" ? "alarm" : "door"];
      const back = backTo.map((cell): Tag => ({ text: text.backTo, fill: palette.guide, spots: beside(scene, cell) }));
      // The countdown is placed first, so that the other keeps clear of it.
      return tags(scene, [{ text: doorTag, fill, spots: beside(scene, board.door) }, ...back], [board.door, here]);
    },
  ];
  const note = (cell: number): string | undefined => {
    const second = sunk.get(cell);
    if (cell === here) return text.dogHere;
    if (cell === pointed) return text.hinted;
    return second === undefined ? undefined : text.sunkAt(second);
  };
  return { layers, note };
}

/** A tile that shrinks and darkens as it falls. */
const sinking =
  (cell: number, progress: number): Layer =>
  ({ board: shown, palette }) => {
    const { x, y } = centreOf(shown, cell);
    const side = 0.94 * (1 - 0.6 * progress * progress);
    const d = roundedRectangle(x - side / 2, y - side / 2, side, side, 0.13 * side);
    return [{ kind: "path", d, fill: mix(palette.floor, palette.pit, progress * progress) }];
  };

/** The dog on its way between two cells. It arrives in the first half of the animation. */
const movingDog =
  (from: number, to: number, progress: number): Layer =>
  (scene) => {
    const [a, b, behind] = [centreOf(scene.board, from), centreOf(scene.board, to), Math.max(0, 1 - 2 * progress) ** 2];
    const at = { x: b.x + (a.x - b.x) * behind, y: b.y + (a.y - b.y) * behind };
    return dogAt(to)(scene).map((shape) =>
      shape.kind === "path" && shape.at ? { ...shape, at: { ...shape.at, ...at } } : shape,
    );
  };

const outcomeRing =
  (cell: number, won: boolean): Layer =>
  (scene) =>
    rings(scene, [cell], scene.palette[won ? "door" : "alarm"]);

const wayOn =
  (from: number, to: number): Layer =>
  (scene) => [polyline(scene, [from, to], scene.palette.guide, 0.12), ...rings(scene, [to], scene.palette.guide, 0.3)];
