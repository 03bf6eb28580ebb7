import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../lib/language.ts";
import type { Theme } from "../lib/theme.ts";
import { drawLayers } from "./drawing/canvas.ts";
import { labels } from "./drawing/marks.ts";
import { palettes } from "./drawing/palette.ts";
import { type Shade, shaded } from "./drawing/shades.ts";
import type { Layer } from "./drawing/shapes.ts";
import { tint } from "./drawing/terrain.ts";
import { keyMessages } from "./messages.ts";

/** A swatch's side, in pixels. */
const SIDE = 18;

/** What a cell's look can stand for. */
export type Meaning = Shade | "light" | "wall" | "heat";

export const CHESSBOARD: readonly Meaning[] = ["light", "dark"];

const plain =
  (colour: "floor" | "wall" | "heat"): Layer =>
  (scene) =>
    tint(scene, scene.palette[colour], () => true);

function layersOf(meaning: Meaning): Layer[] {
  if (meaning === "light" || meaning === "wall") return [plain(meaning === "light" ? "floor" : "wall")];
  return meaning === "heat" ? [plain("heat"), (scene) => labels(scene, 0.6, () => "9")] : [shaded(meaning, () => true)];
}

/** Says what the colours on the board mean. Its line is there even when it is empty, so that nothing moves. */
export function Key({ meanings, theme }: { meanings: readonly Meaning[]; theme: Theme }): JSX.Element {
  const text = useText(keyMessages);
  const shown: Meaning[] = meanings.length > 0 ? ["wall", ...meanings] : [];
  return (
    <p class="board-key quiet">
      {shown.map((meaning) => (
        <span key={meaning}>
          <Swatch meaning={meaning} theme={theme} />
          {text[meaning]}
        </span>
      ))}
    </p>
  );
}

function Swatch({ meaning, theme }: { meaning: Meaning; theme: Theme }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round(SIDE * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const board = { rows: 1, cols: 1, start: -1, door: -1, walls: new Uint8Array(1) };
    const area = { top: 0, left: 0, bottom: 1, right: 1 };
    context.setTransform(pixels, 0, 0, pixels, 0, 0);
    context.clearRect(0, 0, 1, 1);
    drawLayers(context, { board, palette: palettes[theme], scale: SIDE, area }, layersOf(meaning));
  }, [meaning, theme, pixels]);
  return <canvas ref={canvas} width={pixels} height={pixels} />;
}
