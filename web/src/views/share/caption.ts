// The panel under a saved picture: T, the verdict, and the sentences that explain the board.

import type { Caption } from "../../board/drawing/drawing.ts";
import { FONT, FONT_SIZE } from "../../board/drawing/font.ts";
import { type Layer, roundedRectangle, type TextShape } from "../../board/drawing/shapes.ts";
import { number } from "../../lib/numbers.ts";
import { wrap } from "../../lib/wrap.ts";

// Sizes in ems of the sentences.
const PADDING = 0.7;
const HEADLINE = 1.35;
const LEADING = 1.4;
/** An SVG may be opened where the fonts are wider, so its lines leave this share of the panel free. */
const SLACK = 0.12;

const TONES = { YES: "door", NO: "alarm", UNKNOWN: "muted" } as const;

/** In pixels from the board's top left corner. `em` is the size of the type. */
interface Place {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly em: number;
}

function linesOf(sentences: readonly string[], ems: number): string[] {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `600 ${FONT_SIZE}px ${FONT}`;
  const widthOf = (line: string): number => (context ? context.measureText(line).width / FONT_SIZE : line.length);
  return sentences.flatMap((sentence) => wrap(sentence, ems, widthOf));
}

/** The panel has its own ground, so that it can be read on a slide of any colour. */
export function captionPanel({ time, verdict, sentences }: Caption, place: Place): { height: number; layer: Layer } {
  const lines = linesOf(sentences, (place.width * (1 - SLACK)) / place.em);
  const height = Math.ceil(place.em * (2 * PADDING + LEADING * (HEADLINE + lines.length)));
  const headline = `T = ${number(time)}${verdict ? `: ${verdict}` : ""}`;
  const layer: Layer = ({ palette, scale }) => {
    const [left, top, width, em] = [place.left / scale, place.top / scale, place.width / scale, place.em / scale];
    const line = (text: string, above: number, size: number, fill: string): TextShape => {
      const y = top + em * (PADDING + LEADING * (above + size / 2));
      return { kind: "text", text, x: left + width / 2, y, size: size * em, fill };
    };
    const d = roundedRectangle(left, top, width, height / scale, PADDING * em);
    return [
      { kind: "path", d, fill: palette.floor, stroke: palette.slab, width: 2 / scale },
      line(headline, 0, HEADLINE, palette[verdict ? TONES[verdict] : "ink"]),
      ...lines.map((text, index) => line(text, HEADLINE + index, 1, palette.ink)),
    ];
  };
  return { height, layer };
}
