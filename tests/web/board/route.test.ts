import { expect, test } from "vitest";
import { palettes } from "../../../web/src/board/drawing/palette.ts";
import { route } from "../../../web/src/board/drawing/route.ts";
import { boardFromRows, cellsAlong } from "../../../web/src/model/puzzle.ts";

const board = boardFromRows("S.X./..X./...D");
const area = { top: 0, left: 0, bottom: 3, right: 4 };
const drawn = (scale) => route(cellsAlong(board, "DDRRR"))({ board, palette: palettes.light, scale, area });
const numbers = (shapes) => shapes.filter(({ kind }) => kind === "text").map(({ text, x, y }) => [text, x, y]);

test("a path's steps are numbered where the numbers fit", () => {
  expect(numbers(drawn(60))).toEqual([
    ["1", 0.5, 1.5],
    ["2", 0.5, 2.5],
    ["3", 1.5, 2.5],
    ["4", 2.5, 2.5],
  ]);
  expect(numbers(drawn(20))).toEqual([]);
});

test.each([60, 20, 2])("at %i pixels a cell the line passes through each cell, and has an arrow", (scale) => {
  const paths = drawn(scale).filter(({ kind }) => kind === "path");
  const line = paths.filter(({ fill }) => !fill).flatMap(({ d }) => d.match(/L[^LM]+/g));
  // A casing runs under the line, through the same cells.
  expect([...new Set(line)]).toEqual(["L0.5 1.5", "L0.5 2.5", "L1.5 2.5", "L2.5 2.5", "L3.5 2.5"]);
  expect(paths.some(({ d, fill }) => fill && /^M[^L]+L[^L]+L[^L]+z/.test(d))).toBe(true);
});
