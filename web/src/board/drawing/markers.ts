// The dog and the door. Where cells are too small for them, they become lettered pins of a fixed size.
import { centreOf, circle, type Layer, type Point, roundedRectangle, type Scene, type Shape } from "./shapes.ts";

/** The smallest cell, in pixels, in which the dog can be recognised. */
const PICTURE_SCALE = 30;
/** The least radius of a pin, in pixels. */
export const PIN_RADIUS = 8;

/** Path data and colour, on a square from -50 to 50. */
const DOG: readonly (readonly [string, string])[] = [
  ["M-27-20Q-25-38 0-38T27-20L30 10Q30 36 0 36T-30 10z", "#e59a45"],
  ["M-4-38h8L7-3Q21 4 21 19Q20 36 0 36T-21 19Q-21 4-7-3z", "#fff3dc"],
  [
    "M-17-36Q-38-40-46-14Q-52 10-40 13Q-29 14-26-8Q-25-26-17-36M17-36Q38-40 46-14Q52 10 40 13Q29 14 26-8Q25-26 17-36",
    "#8a4a1c",
  ],
  ["M-6 23H6v8a6 6 0 0 1-12 0z", "#e2697a"],
  [`${circle({ x: -14, y: -9 }, 4)}${circle({ x: 14, y: -9 }, 4)}M-8 8Q0 4 8 8Q8 15 0 17Q-8 15-8 8`, "#2c2823"],
  ["M-1 15H1q1 9 11 5l1 2Q5 27 0 22Q-5 27-13 22l1-2q10 4 11-5", "#2c2823"],
];
const DOOR = "M-31 34V-8a31 31 0 0 1 62 0V34q0 4-4 4H-27q-4 0-4-4z";
const DOOR_PANEL = "M-23 30V-8a23 23 0 0 1 46 0V30z";

/** The dog on any cell. */
export const dogAt =
  (cell: number): Layer =>
  (scene) => {
    const centre = centreOf(scene.board, cell);
    if (scene.scale < PICTURE_SCALE) {
      const radius = pinRadius(scene);
      const pin: Shape = { kind: "path", d: circle(centre, radius), fill: scene.palette.start, ...halo(scene) };
      return cell === scene.board.start ? [pin, letter(scene, "S", centre, radius * 1.35)] : [pin];
    }
    return DOG.map(([d, fill]) => ({ kind: "path", d, fill, at: { ...centre, scale: 0.0085 } }));
  };

export const start: Layer = (scene) => {
  const dog = dogAt(scene.board.start)(scene);
  if (scene.scale < PICTURE_SCALE) return dog;
  const { x, y } = centreOf(scene.board, scene.board.start);
  const badge = { x: x - 0.3, y: y + 0.3 };
  const radius = Math.max(0.14, 6.5 / scene.scale);
  const disc: Shape = { kind: "path", d: circle(badge, radius), fill: scene.palette.start, ...halo(scene) };
  return [...dog, disc, letter(scene, "S", badge, radius * 1.35)];
};

export const door: Layer = (scene) => {
  const { x, y } = centreOf(scene.board, scene.board.door);
  const fill = scene.palette.door;
  if (scene.scale < PICTURE_SCALE) {
    const radius = pinRadius(scene);
    const d = roundedRectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius / 3);
    return [{ kind: "path", d, fill, ...halo(scene) }, letter(scene, "D", { x, y }, radius * 1.35)];
  }
  const at = { x, y, scale: 0.0095 };
  return [
    { kind: "path", d: DOOR, stroke: scene.palette.floor, width: 7, at },
    { kind: "path", d: DOOR, fill, at },
    { kind: "path", d: DOOR_PANEL, stroke: scene.palette.onMarker, width: 1.5, at },
    letter(scene, "D", { x, y: y + 0.03 }, 0.3),
  ];
};

const pinRadius = ({ scale }: Scene): number => Math.max(0.45, PIN_RADIUS / scale);

const halo = ({ palette, scale }: Scene): { stroke: string; width: number } => ({
  stroke: palette.floor,
  width: 1.5 / scale,
});

function letter({ palette }: Scene, text: string, at: Point, size: number): Shape {
  return { kind: "text", text, ...at, size, fill: palette.onMarker };
}

/** The start, once the dog has left it. */
export const leftStart: Layer = (scene) => {
  const centre = centreOf(scene.board, scene.board.start);
  const radius = scene.scale < PICTURE_SCALE ? pinRadius(scene) : 0.24;
  const disc: Shape = { kind: "path", d: circle(centre, radius), fill: scene.palette.muted, ...halo(scene) };
  return [disc, letter(scene, "S", centre, radius * 1.2)];
};
