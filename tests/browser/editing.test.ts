import { describe, expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { scattered } from "../web/boards.ts";
import {
  button,
  clipboard,
  colourAt,
  drag,
  expectAlert,
  expectBoard,
  expectStatus,
  expectValue,
  field,
  open,
  openMore,
  phone,
  pointAt,
  swipe,
} from "./chromium.ts";
import { linkTo } from "./site.ts";

const empty = linkTo("S.../..../...D", 5);
const gridWidth = async (page) => (await page.getByRole("grid").boundingBox()).width;

describe("with a mouse", () => {
  test("a drag builds or erases by its first cell, and is one step to undo", async () => {
    const page = await open(empty);
    await drag(page, [0, 2], [2, 2]);
    await expectBoard(page).toBe("S.X./..X./..XD");
    await expectStatus(page).toMatch(/^NO Walls cut/);
    await expect.poll(() => colourAt(page, 1, 2)).toBe(palettes.light.wall);
    await drag(page, [2, 2], [2, 0]);
    await expectBoard(page).toBe("S.X./..X./...D");
    await expectStatus(page).toMatch(/^YES/);
    await button(page, "Undo").click();
    await expectBoard(page).toBe("S.X./..X./..XD");
    await page.keyboard.press("Control+z");
    await expectBoard(page).toBe("S.../..../...D");
    await button(page, "Redo").click();
    await page.keyboard.press("Control+Shift+z");
    await expectBoard(page).toBe("S.X./..X./...D");
  });

  test("the markers are dragged over walls without harming them", async () => {
    const page = await open(linkTo("SX../.X../...D", 5));
    await drag(page, [0, 0], [0, 1], [0, 3]);
    await drag(page, [2, 3], [1, 1], [1, 0]);
    await expectBoard(page).toBe(".X.S/DX../....");
  });

  test("a large board fits the window, zooms, pans and paints where it is pointed", async () => {
    const page = await open(linkTo(scattered(256, 256, 0), 1));
    const whole = await page.getByRole("grid").boundingBox();
    expect(whole.y + whole.height).toBeLessThan(800);
    for (let step = 0; step < 5; step++) await button(page, "Zoom in").click();
    await drag(page, [128, 126], [128, 130]);
    await expect.poll(() => colourAt(page, 128, 128)).toBe(palettes.light.wall);
    await page.getByRole("gridcell", { name: "Row 129, column 129: wall" }).waitFor();
    const { y } = await pointAt(page, 128, 128);
    await page.mouse.wheel(0, 100);
    await expect.poll(async () => (await pointAt(page, 128, 128)).y).toBeCloseTo(y - 100, 0);
    await button(page, "Show the whole board").click();
    await expect.poll(() => gridWidth(page)).toBe(whole.width);
  });
});

test("the picture keeps up with a change in every frame", async () => {
  const page = await open(empty);
  await page.getByRole("grid").evaluate((grid) => {
    const press = (key) => grid.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const change = () => {
      requestAnimationFrame(change);
      press("x");
      if (++window.changes === 5) for (const key of ["ArrowRight", "x", "ArrowRight"]) press(key);
    };
    window.changes = 0;
    press("ArrowDown");
    change();
  });
  await expect.poll(() => colourAt(page, 1, 1)).toBe(palettes.light.wall);
});

test("the keyboard moves, builds, draws and places", async () => {
  const page = await open(empty);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.getByRole("grid").focus();
  await press("ArrowRight Space End d Control+End Home s ArrowUp ArrowRight Shift+ArrowRight Shift+ArrowRight");
  await expectBoard(page).toBe(".X.D/.XXX/S...");
  const active = await page.getByRole("grid").getAttribute("aria-activedescendant");
  expect(await page.locator(`#${active}`).getAttribute("aria-label")).toBe("Row 2, column 4: wall");
  await press("Control+z");
  await expectBoard(page).toBe(".X.D/..../S...");
});

describe("with a finger", () => {
  const six = "S...../....../....../....../....../.....D";

  test("a swipe scrolls the page, and a tap builds", async () => {
    const page = await open(linkTo(six, 10), phone);
    const { x, y } = await pointAt(page, 1, 1);
    await page.touchscreen.tap(x, y);
    await swipe(page, [await pointAt(page, 4, 2), await pointAt(page, 1, 2)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expectBoard(page).toBe("S...../.X..../....../....../....../.....D");
  });

  test("dragging a marker, or drawing, does not scroll", async () => {
    const page = await open(linkTo(six, 10), phone);
    expect(await page.locator(".board-hint").innerText()).toMatch(/^Tap .* turn on Draw/);
    await swipe(page, [await pointAt(page, 5, 5), await pointAt(page, 2, 5)]);
    await button(page, "Draw").tap();
    await swipe(page, [await pointAt(page, 4, 2), await pointAt(page, 1, 2)]);
    await expectBoard(page).toBe("S...../..X.../..X..D/..X.../..X.../......");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a pinch zooms and builds nothing", async () => {
    const page = await open(linkTo(scattered(40, 40, 0), 1), phone);
    await button(page, "Draw").tap();
    const width = await gridWidth(page);
    const finger = async (from, to) => [await pointAt(page, 20, from), await pointAt(page, 20, to)];
    await swipe(page, await finger(15, 5), await finger(25, 35));
    await expect.poll(() => gridWidth(page)).toBeGreaterThan(2 * width);
    expect(await button(page, "Undo").getAttribute("aria-disabled")).toBe("true");
  });
});

describe("the settings", () => {
  test("typing a size through a smaller one loses nothing", async () => {
    const page = await open(linkTo("S.X./..X./...D", 5));
    await openMore(page);
    await field(page, "Columns").clear();
    await field(page, "Columns").pressSequentially("10");
    await button(page, "Add a row").click();
    await expectBoard(page).toBe("S.X......./..X......./...D....../..........");
  });

  test("a bad number is explained, and changes nothing", async () => {
    const page = await open(empty);
    await openMore(page);
    await field(page, "Rows").fill("257");
    await field(page, "Time T").fill("-3");
    await expectAlert(page).toMatch(/from 1 to 256.*from 0 to 1,000,000,000/);
    expect(page.url()).toBe(empty);
    expect(await page.getByRole("status").isVisible()).toBe(false);
    await field(page, "Time T").fill("７");
    await expectStatus(page).toContain("exactly 7 moves");
  });

  test("examples, copying, clearing and a random board", async () => {
    const page = await open();
    await openMore(page);
    await field(page, "Examples").selectOption({ label: "Judge’s sample 1" });
    await expectValue(page, "Time T").toBe("5");
    await button(page, "Copy as judge input").click();
    await expect.poll(() => clipboard(page)).toBe("4 4 5\nS.X.\n..X.\n..XD\n....\n0 0 0\n");
    await button(page, "Clear").click();
    await expectBoard(page).toBe("S.../..../...D/....");
    await button(page, "Random").click();
    await expectValue(page, "Time T").toBe("8");
    await expectStatus(page).toMatch(/^YES/);
  });
});
