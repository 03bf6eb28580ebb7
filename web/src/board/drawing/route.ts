// A path, as a line that shades from its start to its end, with arrows, and step numbers where they fit.

import { cased } from "./marks.ts";
import { mix } from "./palette.ts";
import { centreOf, circle, type Layer, type Point, type Scene, type Shape } from "./shapes.ts";

/** Each shade is one stroke, so more make the gradient smoother and a long path slower to draw. */
const SHADES = 48;
// Sizes in pixels.
const SMALLEST_TYPE = 8;
/** In smaller cells no arrow fits between two lanes of the path. */
const ARROW_SCALE = 7;
/** Past this the line and its numbers grow no more, so that a small board stays calm. */
const LARGEST_DETAIL = 72;

interface Step {
  readonly number: number;
  readonly from: Point;
  readonly to: Point;
}

/** Each of `cells` is next to the one before. The first and the last get no number, since markers stand there. */
export const route =
  (cells: readonly number[]): Layer =>
  (scene) => {
    const last = cells.length - 1;
    const unit = Math.min(1, LARGEST_DETAIL / scene.scale);
    const type = unit * Math.min(0.27, 0.72 / String(last - 1).length);
    const numbered = type * scene.scale >= SMALLEST_TYPE;
    const width = numbered ? 0.085 * unit : scene.scale >= ARROW_SCALE ? 0.2 : 0.55;
    const [casings, lines, marks]: [Shape[], Shape[], Shape[]] = [[], [], []];
    const stepsPerShade = Math.ceil(last / SHADES);
    for (let first = 1; first <= last; first += stepsPerShade) {
      const steps = stepsInView(scene, cells, first, Math.min(last, first + stepsPerShade - 1));
      if (steps.length === 0) continue;
      const colour = mix(scene.palette.routeStart, scene.palette.routeEnd, first / last);
      const both = cased(scene, line(steps), colour, width);
      // In the smallest cells a casing would cover the walls.
      if (scene.scale >= ARROW_SCALE) casings.push(...both.slice(0, 1));
      lines.push(...both.slice(1));
      marks.push(numbered ? arrows(steps, 0.1 * unit, colour) : fewArrows(scene, steps, last, colour));
      for (const { number, to } of numbered ? steps : []) {
        if (number === last) continue;
        marks.push(
          { kind: "path", d: circle(to, 0.27 * unit), fill: scene.palette.floor, stroke: colour, width: 0.04 * unit },
          { kind: "text", text: String(number), ...to, size: type, fill: scene.palette.ink },
        );
      }
    }
    return [...casings, ...lines, ...marks];
  };

/** An arrow on every third step, or where even those would not fit, a larger one now and then. */
function fewArrows({ scale, palette }: Scene, steps: readonly Step[], last: number, colour: string): Shape {
  const roomy = scale >= ARROW_SCALE;
  const every = Math.min(last, roomy ? 3 : Math.ceil(Math.max(50 / scale, last / SHADES)));
  const chosen = steps.filter(({ number }) => number % every === Math.ceil(every / 2) % every);
  return roomy ? arrows(chosen, 0.3, colour) : arrows(chosen, 4 / scale, palette.ink);
}

function arrows(steps: readonly Step[], size: number, colour: string): Shape {
  const d = steps.map((step) => arrow(step, size)).join("");
  return { kind: "path", d, fill: colour, stroke: colour, width: size / 4 };
}

function stepsInView({ board, area }: Scene, cells: readonly number[], first: number, last: number): Step[] {
  const steps: Step[] = [];
  for (let number = first; number <= last; number++) {
    const to = centreOf(board, cells[number] ?? 0);
    if (to.x < area.left - 1 || to.x > area.right + 1 || to.y < area.top - 1 || to.y > area.bottom + 1) continue;
    steps.push({ number, from: centreOf(board, cells[number - 1] ?? 0), to });
  }
  return steps;
}

function line(steps: readonly Step[]): string {
  const joined = (index: number): boolean => steps[index - 1]?.number === (steps[index]?.number ?? 0) - 1;
  return steps.map(({ from, to }, index) => `${joined(index) ? "" : `M${from.x} ${from.y}`}L${to.x} ${to.y}`).join("");
}

/** A triangle halfway along a step. */
function arrow({ from, to }: Step, size: number): string {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  const [dx, dy] = [(to.x - from.x) * size, (to.y - from.y) * size];
  const [backX, backY] = [x - dx * 0.6, y - dy * 0.6];
  return `M${x + dx} ${y + dy}L${backX - dy} ${backY + dx}L${backX + dy} ${backY - dx}z`;
}
