// Each meaning of a cell, on the pixels of the board and of its key, in both themes.
import { expect, test } from "vitest";
import { channelsOf } from "../../web/src/board/drawing/palette.ts";
import { button, colourAt, open, pointAt } from "./chromium.ts";
import { linkTo } from "./site.ts";

/** As WCAG 2 defines them. */
function luminance(colour) {
  const [red, green, blue] = channelsOf(colour).map((value) =>
    value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const timesLighter = (a, b) => (luminance(a) + 0.05) / (luminance(b) + 0.05);

/** The colours within a box of a canvas, the commonest first. */
function coloursIn(canvas, box) {
  const frame = canvas.getBoundingClientRect();
  const { x, y, side } = box ?? { x: frame.x + 2, y: frame.y + 2, side: frame.width - 4 };
  const { data } = canvas.getContext("2d").getImageData(x - frame.x, y - frame.y, side, side);
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const colour = `#${[...data.slice(at, at + 3)].map((value) => value.toString(16).padStart(2, "0")).join("")}`;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}

const steps = (name, count) => async (page) => {
  for (let step = 0; step < count; step++) await button(page, name).click();
};
const walk = async (page) => {
  await page.getByText("Walk the dog").waitFor();
  for (const _ of "RR") await page.keyboard.press("ArrowRight");
};
const lessonFive = linkTo("...../...../S..../...../.X..D", 22, { mode: "watch", rules: "pmfrd" });

/** Its name in the key, where it is shown, a cell that has it, a plain one, and a wall. */
const MEANINGS = [
  ["dark", linkTo("S..../...../X...D", 6, { chessboard: true, hidden: true }), undefined, [0, 1], [1, 1], [2, 0]],
  ["in reach", linkTo("S.X../..X../..X.D", 6), undefined, [1, 1], [1, 3], [1, 2]],
  ["out of reach", lessonFive, steps("Step forward", 19), [4, 0], [0, 4], [4, 1]],
  ["dead end", lessonFive, undefined, [4, 0], [0, 4], [4, 1]],
  ["sunk", linkTo("S..../...../X...D", 6, { mode: "play" }), walk, [0, 1], [1, 0], [2, 0]],
];

test.each(["light", "dark"])(
  "in the %s theme, each has a key, a mark, and 3:1 against floor and wall",
  async (theme) => {
    for (const [name, link, prepare, cell, plain, wall] of MEANINGS) {
      const page = await open(link, { colorScheme: theme, reducedMotion: "reduce" });
      await prepare?.(page);
      const swatch = page.locator(".board-key span", { hasText: name }).locator("canvas");
      const [key] = await swatch.evaluate(coloursIn);
      const onBoard = async () => {
        const [from, to] = [
          await pointAt(page, cell[0] - 0.42, cell[1] - 0.42),
          await pointAt(page, cell[0], cell[1] + 0.42),
        ];
        return page.locator(".board-frame canvas").evaluate(coloursIn, { ...from, side: to.x - from.x });
      };
      await expect.poll(async () => (await onBoard())[0], { message: name }).toBe(key);
      expect(timesLighter(await colourAt(page, ...plain), key), name).toBeGreaterThanOrEqual(3);
      expect(timesLighter(key, await colourAt(page, ...wall)), name).toBeGreaterThanOrEqual(3);
      expect(Math.max(...(await onBoard()).map((mark) => timesLighter(key, mark))), name).toBeGreaterThanOrEqual(3);
      await page.context().close();
    }
  },
);
