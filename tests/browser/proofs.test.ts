import { expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { refutations } from "../web/refutations.ts";
import { button, colourAt, expectStatus, field, open, phone } from "./chromium.ts";
import { linkTo } from "./site.ts";

const { floor, reached, darkCell, setAside, start, ink, slab } = palettes.light;

/** For each argument: a point of the board with its colour, and a cell as a screen reader hears it. */
const drawn = {
  unreachable: [[1.35, 0], reached, "Row 2, column 1: floor, the dog can get here"],
  parity: [[0.35, 1], darkCell, "Row 3, column 4: door, dark"],
  too_soon: [[2, 1.5], expect.not.stringMatching(slab), "Row 1, column 5: door, step 8 of a shortest path"],
  cells: [[4.35, 2], setAside, "Row 3, column 2: floor, bottleneck"],
  colours: [[0.35, 3], darkCell, "Row 5, column 1: floor, light, on no path"],
  parts: [[2, 3], ink, "Row 3, column 4: floor, dark, on every path"],
  links: [[4, 3], expect.not.stringMatching(slab), "Row 2, column 1: door, step 33 for T = 33"],
  exhausted: [[2, 0.12], start, "Row 1, column 7: door, step 6 for T = 6, step 12 for T = 12"],
};

test("each NO is worded, drawn and read out", async () => {
  const page = await open();
  for (const [argument, [rows, time, sentence]] of Object.entries(refutations)) {
    const [[row, col], colour, heard] = drawn[argument];
    await page.goto(linkTo(rows, time));
    await expectStatus(page).toContain(sentence);
    await page.getByRole("gridcell", { name: heard, exact: true }).waitFor();
    await expect.poll(() => colourAt(page, row, col), { message: argument }).toEqual(colour);
  }
});

test("the chessboard comes on by touch beside a YES, and stays in the link", async () => {
  const page = await open(linkTo("S.D/...", 2), phone);
  await expect.poll(() => colourAt(page, 1, 0)).toBe(floor);
  await button(page, "Chessboard colours").tap();
  await expect.poll(() => colourAt(page, 1, 0)).toBe(darkCell);
  await expect.poll(() => page.url()).toBe(linkTo("S.D/...", 2, { chessboard: true }));
});

test("a link can hide the answer, whatever T is, until the keyboard reveals it", async () => {
  const page = await open(linkTo("S.D/...", 2, { hidden: true }));
  await expectStatus(page).toMatch(/^The answer is hidden/);
  await field(page, "Time T").press("ArrowUp");
  await expect.poll(() => page.url()).toBe(linkTo("S.D/...", 3, { hidden: true }));
  expect(await page.getByRole("slider").count()).toBe(0);
  expect(await page.getByRole("gridcell", { name: /step|dark/ }).count()).toBe(0);
  await expect.poll(() => colourAt(page, 1.35, 0)).toBe(floor);
  await button(page, "Show the answer").press("Enter");
  await expectStatus(page).toMatch(/^NO Wrong parity/);
  await expect.poll(() => colourAt(page, 1.35, 0)).toBe(darkCell);
  await expect.poll(() => page.url()).toBe(linkTo("S.D/...", 3));
});
