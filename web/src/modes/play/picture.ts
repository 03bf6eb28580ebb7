// The game on the board.
import { computed } from "@preact/signals";
import { chessboard } from "../../board/drawing/chessboard.ts";
import { dogAt, door, leftStart, start } from "../../board/drawing/markers.ts";
import { rings, tagBeside, thread } from "../../board/drawing/marks.ts";
import { mix } from "../../board/drawing/palette.ts";
import { route } from "../../board/drawing/route.ts";
import { centreOf, type Layer, roundedRectangle } from "../../board/drawing/shapes.ts";
import { floor, tint, walls } from "../../board/drawing/terrain.ts";
import { chessboardShown } from "../../model/link/state.ts";
import { cellsAlong } from "../../model/puzzle.ts";
import { board, time } from "../../model/store.ts";
import { dog, position, trail } from "./game.ts";
import { hint } from "./hints.ts";
import { text } from "./messages.ts";
import { stride } from "./move-animation.ts";

/** The second at which the dog stood on each cell that it has left. */
const sunk = computed(() => new Map(trail.value.slice(0, -1).map((cell, second) => [cell, second])));

/** The cell that the hint points at: the one to move to, or the one to go back to. */
const hinted = computed(() => {
  const { advice } = hint.value;
  if (advice?.kind === "back") return trail.value.at(-1 - advice.back);
  return advice?.kind === "move" ? cellsAlong(board.value, position.value.moves + advice.move).at(-1) : undefined;
});

export function gameLayers(): Layer[] {
  const [cells, gone, share, pointed] = [trail.value, sunk.value, stride.value, hinted.value];
  const { exits, standing } = position.value;
  const [here, before] = [dog.value, cells.at(-2)];
  const left = time.value - (cells.length - 1);
  const doorTag = standing === "won" ? text.out : left > 0 ? text.opensIn(left) : text.missed;
  return [
    floor,
    ...(chessboardShown.on ? [chessboard] : []),
    walls,
    (scene) => tint(scene, scene.palette.pit, (cell) => gone.has(cell)),
    ...(before !== undefined && share < 1 ? [sinking(before, share)] : []),
    (scene) => rings(scene, exits, scene.palette.guide, 0.03),
    route(cells),
    door,
    ...(pointed !== undefined && !gone.has(pointed) ? [wayOn(here, pointed)] : []),
    ...(before === undefined ? [start] : [leftStart, striding(before, here, share)]),
    (scene) => tagBeside(scene, doorTag, scene.board.door, scene.palette[standing === "late" ? "alarm" : "door"]),
    ...(standing === "walking" ? [] : [outcomeRing(here, standing === "won")]),
    ...(pointed !== undefined && gone.has(pointed) ? [wayBack(pointed)] : []),
  ];
}

export function gameNote(cell: number): string | undefined {
  const second = sunk.value.get(cell);
  if (cell === dog.value) return text.dogHere;
  if (cell === hinted.value) return text.hinted;
  return second === undefined ? undefined : text.sunkAt(second);
}

/** A tile that shrinks and darkens as it falls. */
const sinking =
  (cell: number, share: number): Layer =>
  ({ board: shown, palette }) => {
    const { x, y } = centreOf(shown, cell);
    const side = 0.94 * (1 - 0.6 * share * share);
    const d = roundedRectangle(x - side / 2, y - side / 2, side, side, 0.13 * side);
    return [{ kind: "path", d, fill: mix(palette.floor, palette.pit, share * share) }];
  };

/** The dog on its way between two cells. It arrives in the first half of the stride. */
const striding =
  (from: number, to: number, share: number): Layer =>
  (scene) => {
    const [a, b, behind] = [centreOf(scene.board, from), centreOf(scene.board, to), Math.max(0, 1 - 2 * share) ** 2];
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
  (scene) => [thread(scene, [from, to], scene.palette.guide, 0.12), ...rings(scene, [to], scene.palette.guide, 0.3)];

const wayBack =
  (cell: number): Layer =>
  (scene) => [
    ...rings(scene, [cell], scene.palette.guide, 0.36),
    ...tagBeside(scene, text.backTo, cell, scene.palette.guide),
  ];
