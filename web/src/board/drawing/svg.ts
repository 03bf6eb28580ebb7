// Writes shapes as SVG. It keeps to plain attributes, with no CSS, so that slide and drawing programs can read it.

import { FONT, FONT_SIZE, HALF_CAPITAL } from "./font.ts";
import {
  type CellsShape,
  type Layer,
  type PathShape,
  rectangle,
  type Scene,
  type Sheet,
  type TextShape,
} from "./shapes.ts";

type Attributes = Record<string, string | number | undefined>;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const rounded = (text: string): string =>
  text.replace(/\d+\.\d{6,}(e-\d+)?/g, (digits) => String(Number(Number(digits).toFixed(5))));

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(rounded(String(value)))}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** The whole board on a clear sheet. */
export function svgOf(scene: Scene, layers: readonly Layer[], sheet: Sheet, title: string): string {
  const { width, height, origin } = sheet;
  const shapes = layers
    .flatMap((layer) => layer(scene))
    .flatMap((shape) => {
      if (shape.kind === "cells") return cellElements(shape, scene);
      return shape.kind === "text" ? textElement(shape) : pathElement(shape);
    });
  const style = {
    transform: `translate(${origin.x} ${origin.y}) scale(${scene.scale})`,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT,
    "font-size": FONT_SIZE,
    "font-weight": 600,
    "text-anchor": "middle",
  };
  const content = element("title", {}, escaped(title)) + element("g", style, `\n${shapes.join("\n")}\n`);
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  return `${element("svg", frame, content)}\n`;
}

function pathElement({ d, fill = "none", stroke, width = 0, at }: PathShape): string[] {
  const transform = at && `translate(${at.x} ${at.y}) scale(${at.scale})`;
  return d ? [element("path", { d, fill, stroke, "stroke-width": stroke && width, transform })] : [];
}

function textElement({ text, x, y, size, fill }: TextShape): string {
  const transform = `translate(${x} ${y + size * HALF_CAPITAL}) scale(${size / FONT_SIZE})`;
  return element("text", { transform, fill }, escaped(text));
}

/** A path for each opacity, in which neighbours in a row make one rectangle. */
function cellElements({ levels, full, fill }: CellsShape, { board: { rows, cols } }: Scene): string[] {
  const alphaAt = (x: number, y: number): number => Math.round(255 * Math.min(1, (levels[y * cols + x] ?? 0) / full));
  const outlines = new Map<number, string>();
  for (let y = 0; y < rows; y++) {
    for (let x = 0, end = 1; x < cols; x = end++) {
      const alpha = alphaAt(x, y);
      while (end < cols && alphaAt(end, y) === alpha) end++;
      if (alpha > 0) outlines.set(alpha, (outlines.get(alpha) ?? "") + rectangle(x, y, end - x, 1));
    }
  }
  return [...outlines].map(([alpha, d]) => element("path", { d, fill, "fill-opacity": alpha / 255 }));
}
