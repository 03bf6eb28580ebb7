// One frame of the search on the board.
import type { Frame } from "#engine";
import { chessboard } from "../../board/drawing/chessboard.ts";
import { dogAt, door, leftStart, start } from "../../board/drawing/markers.ts";
import { crosses, labels, rings, tagBeside, thread } from "../../board/drawing/marks.ts";
import { mix } from "../../board/drawing/palette.ts";
import { route } from "../../board/drawing/route.ts";
import type { Layer } from "../../board/drawing/shapes.ts";
import { floor, tint, walls } from "../../board/drawing/terrain.ts";
import { text } from "./messages.ts";
import { isRule } from "./rules.ts";

/** The values of `Frame.floor`, as in solver/teach/pruner.hpp. */
const Floor = { gone: 0, free: 1, apart: 2, deadEnd: 3 } as const;
const SHADES = 8;

interface Look {
  readonly chequered: boolean;
  /** Whether a frame stays long enough for its details to be read. Otherwise they would only flicker. */
  readonly detailed: boolean;
}

const isSetAside = (frame: Frame, cell: number): boolean => (frame.floor[cell] ?? 0) >= Floor.apart;

export function layersOf(frame: Frame | undefined, { chequered, detailed }: Look): Layer[] {
  if (!frame) return [floor, ...(chequered ? [chessboard] : []), walls, door, start];
  const { path, ruling, visits } = frame;
  const byColour = detailed && (ruling.outcome === "parity" || ruling.outcome === "colours");
  return [
    floor,
    chequered || byColour ? chessboard : heat(visits),
    walls,
    ...(detailed ? [setAside(frame), retreat(frame)] : []),
    tallies(frame),
    route(path),
    door,
    ...(path.length > 1 ? [leftStart, dogAt(path.at(-1) ?? 0)] : [start]),
    ...(detailed ? [ending(frame)] : []),
  ];
}

export function noteOf(frame: Frame, cell: number): string | undefined {
  const visits = frame.visits[cell] ?? 0;
  if (cell === frame.path.at(-1)) return text.dogHere(visits);
  if (frame.path.includes(cell)) return text.onPath(frame.path.indexOf(cell), visits);
  if (isSetAside(frame, cell)) return text.setAside(visits);
  return visits > 0 ? text.entered(visits) : undefined;
}

/** By the square root of the visits, so that the cooler cells still differ. */
function heat(visits: Float64Array): Layer {
  const most = visits.reduce((a, b) => Math.max(a, b), SHADES);
  const shades = Uint8Array.from(visits, (count) => Math.ceil(SHADES * Math.sqrt(count / most)));
  return (scene) =>
    Array.from({ length: SHADES }, (_, index) => index + 1).flatMap((shade) =>
      tint(
        scene,
        mix(scene.palette.floor, scene.palette.heat, (shade / SHADES) ** 1.5),
        (cell) => shades[cell] === shade,
      ),
    );
}

/** The visits of each cell, but for those that a marker covers. */
function tallies({ path, visits }: Frame): Layer {
  return (scene) => {
    const covered = [scene.board.door, path.at(-1)];
    const tally = (cell: number): string | undefined =>
      visits[cell] && !covered.includes(cell) ? text.brief(visits[cell]) : undefined;
    return labels(scene, 0.15, tally, { x: 0.27, y: 0.35 });
  };
}

const setAside =
  (frame: Frame): Layer =>
  (scene) => [
    ...tint(scene, scene.palette.faded, (cell) => isSetAside(frame, cell)),
    ...crosses(scene, (cell) => frame.floor[cell] === Floor.deadEnd),
  ];

const retreat =
  ({ path, backedOutOf }: Frame): Layer =>
  (scene) =>
    backedOutOf < 0
      ? []
      : [
          thread(scene, [path.at(-1) ?? 0, backedOutOf], scene.palette.muted, 0.025),
          ...rings(scene, [backedOutOf], scene.palette.muted, 0.04),
        ];

/** Names what ends this call, if anything does. */
function ending({ path, ruling: { outcome } }: Frame): Layer {
  if (outcome === "open") return () => [];
  const [cell, name] = [path.at(-1) ?? 0, text[outcome]];
  return (scene) => {
    const colour = scene.palette[outcome === "escaped" ? "door" : isRule(outcome) ? "alarm" : "muted"];
    return [...rings(scene, [cell], colour), ...tagBeside(scene, name, cell, colour)];
  };
}
