// One frame of the search on the board.

import type { Frame } from "#engine";
import { chessboard } from "../../board/drawing/chessboard.ts";
import { dogAt, door, leftStart, start } from "../../board/drawing/markers.ts";
import { crosses, labels, polyline, rings, tagBeside } from "../../board/drawing/marks.ts";
import { mix } from "../../board/drawing/palette.ts";
import { route } from "../../board/drawing/route.ts";
import type { Layer } from "../../board/drawing/shapes.ts";
import { floor, tint, walls } from "../../board/drawing/terrain.ts";
import type { Language } from "../../lib/language.ts";
import { compact } from "../../lib/numbers.ts";
import { type Messages, messages } from "./messages.ts";
import { isRule, RULES } from "./rules.ts";

/** Of the heat map. Each is drawn in a pass of its own, so more would slow every frame. */
const SHADES = 8;

interface Look {
  readonly language: Language;
  readonly chequered: boolean;
  /** Whether a frame stays long enough for its details to be read. Otherwise they would only flicker. */
  readonly detailed: boolean;
}

const isSetAside = (frame: Frame, cell: number): boolean => frame.unreachable[cell] === 1 || frame.deadEnds[cell] === 1;

export function layersOf(frame: Frame | undefined, { chequered, detailed, language }: Look): Layer[] {
  if (!frame) return [floor, ...(chequered ? [chessboard] : []), walls, door, start];
  const { path, result, visits } = frame;
  const byColour = detailed && isRule(result.outcome) && RULES[result.outcome].chequered;
  return [
    floor,
    chequered || byColour ? chessboard : heat(visits),
    walls,
    ...(detailed ? [setAside(frame), backtrack(frame)] : []),
    visitCounts(frame, language),
    route(path),
    door,
    ...(path.length > 1 ? [leftStart, dogAt(path.at(-1) ?? 0)] : [start]),
    ...(detailed ? [ending(frame, language)] : []),
  ];
}

export function noteOf(frame: Frame, cell: number, text: Messages): string | undefined {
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
function visitCounts({ path, visits }: Frame, language: Language): Layer {
  return (scene) => {
    const covered = [scene.board.door, path.at(-1)];
    const label = (cell: number): string | undefined =>
      visits[cell] && !covered.includes(cell) ? compact[language](visits[cell]) : undefined;
    return labels(scene, 0.15, label, { x: 0.27, y: 0.35 });
  };
}

const setAside =
  (frame: Frame): Layer =>
  (scene) => [
    ...tint(scene, scene.palette.faded, (cell) => isSetAside(frame, cell)),
    ...crosses(scene, (cell) => frame.deadEnds[cell] === 1),
  ];

const backtrack =
  ({ path, backedOutOf }: Frame): Layer =>
  (scene) =>
    backedOutOf < 0
      ? []
      : [
          polyline(scene, [path.at(-1) ?? 0, backedOutOf], scene.palette.muted, 0.025),
          ...rings(scene, [backedOutOf], scene.palette.muted, 0.04),
        ];

/** Names what ends this call, if anything does. */
function ending({ path, result: { outcome } }: Frame, language: Language): Layer {
  if (outcome === "open") return () => [];
  const cell = path.at(-1) ?? 0;
  const name = isRule(outcome) ? RULES[outcome][language].name : messages[language][outcome];
  return (scene) => {
    const colour = scene.palette[outcome === "escaped" ? "door" : isRule(outcome) ? "alarm" : "muted"];
    return [...rings(scene, [cell], colour), ...tagBeside(scene, name, cell, colour)];
  };
}
