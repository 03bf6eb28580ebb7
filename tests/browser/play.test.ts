import { expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { button, colourAt, expectBoard, expectStatus, field, open, phone, pointAt, swipe } from "./chromium.ts";
import { linkTo } from "./site.ts";

/** The dog must go all the way round the door, either way. */
const game = linkTo("S../.D./...", 8, { mode: "play" });
const corner = [0.33, -0.3];

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a whole game by keyboard: refusals, a lost position, its hint, and the win", async () => {
  const page = await open(game);
  await expectStatus(page).toBe("Walk the dog to the door in exactly 8 moves.");
  await page.getByRole("grid").focus();
  await press(page, "ArrowUp");
  await expectStatus(page).toMatch(/wall in the way/);
  await press(page, "ArrowDown", "ArrowRight");
  await expectStatus(page).toMatch(/still shut: you would be there at second 2/);
  await press(page, "ArrowUp");
  await expectStatus(page).toMatch(/has sunk/);
  await press(page, "ArrowDown", "Backspace", "r", "h");
  await expectStatus(page).toMatch(/^You can still get out. Go (down|right)/);
  await press(page, ..."Down Down Right Right Up Up Left Down".split(" ").map((way) => `Arrow${way}`));
  await expectStatus(page).toBe("Out! You reached the door at exactly second 8.");
  await page.getByRole("timer", { name: "Second 8 of 8" }).waitFor();
});

test("a hint says how far to go back, and goes there", async () => {
  const page = await open(linkTo("S.../..../D...", 10, { mode: "play" }));
  await expectStatus(page).toMatch(/^Walk/);
  await press(page, "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight");
  const before = await page.getByRole("grid").boundingBox();
  await button(page, "Hint").press("Enter");
  await expectStatus(page).toBe("No way out from here. The last chance was 2 moves ago.");
  expect(await page.getByRole("grid").boundingBox()).toEqual(before);
  await button(page, "Go back 2 moves").press("Enter");
  await expectStatus(page).toBe("Second 2: 8 moves to go.");
  await page.goto(linkTo("S.D", 3, { mode: "play" }));
  await expectStatus(page).toMatch(/exactly 3 moves/);
  await button(page, "Hint").click();
  await expectStatus(page).toMatch(/even from the start/);
});

test("every refused move says why, also when stuck or during a hint, and H and R work off the board", async () => {
  const page = await open(linkTo("S.D/XX.", 4, { mode: "play" }));
  await expectStatus(page).toMatch(/^Walk/);
  await press(page, "ArrowRight");
  await expectStatus(page).toBe("Stuck at second 1. Undo, or ask for a hint.");
  await press(page, "ArrowRight");
  await expectStatus(page).toMatch(/^The door is still shut/);
  await press(page, "h");
  await expectStatus(page).toMatch(/even from the start/);
  await press(page, "ArrowDown");
  await expectStatus(page).toMatch(/wall in the way/);
  await page.mouse.click(...Object.values(await pointAt(page, 1, 2)));
  await expectStatus(page).toMatch(/in line with it/);
  await button(page, "Hint").focus();
  await press(page, "r");
  await expectStatus(page).toMatch(/^Walk/);
  await page.goto(linkTo("SXD", 2, { mode: "play" }));
  await expectStatus(page).toBe("Stuck at second 0. No first move is possible, so try another puzzle.");
});

test("Play opens on a fresh puzzle, and the user's maze is one tap away and comes back", async () => {
  const page = await open(linkTo("S../..D", 3), phone);
  const fresh = page.getByRole("grid", { name: "Board, 6 by 6" });
  await button(page, "Play").tap();
  await fresh.waitFor();
  await page.reload();
  await fresh.waitFor();
  await button(page, "Draw and solve").tap();
  await expectBoard(page).toBe("S../..D");
  await expectStatus(page).toMatch(/^YES/);
  await button(page, "Play").tap();
  await fresh.waitFor();
  await button(page, "Play my own maze").tap();
  await expectBoard(page).toBe("S../..D");
  await expectStatus(page).toBe("Walk the dog to the door in exactly 3 moves.");
});

test("a whole game by touch: taps, a drag, a drag back, undo and restart", async () => {
  const page = await open(game, phone);
  await expectStatus(page).toMatch(/^Walk/);
  const tap = async (row, col) => page.touchscreen.tap(...Object.values(await pointAt(page, row, col)));
  const drag = async (from, to) => swipe(page, [await pointAt(page, ...from), await pointAt(page, ...to)]);
  await tap(0, 2);
  await expectStatus(page).toMatch(/^Second 2/);
  await button(page, "Undo").tap();
  await expectStatus(page).toMatch(/^Second 1/);
  await button(page, "Restart").tap();
  await expectStatus(page).toMatch(/^Walk/);
  await drag([0, 0], [2, 0]);
  await expectStatus(page).toMatch(/^Second 2/);
  await drag([2, 0], [1, 0]);
  await expectStatus(page).toMatch(/^Second 1/);
  for (const [row, col] of [
    [2, 0],
    [2, 2],
    [0, 2],
    [0, 1],
    [1, 1],
  ])
    await tap(row, col);
  await expectStatus(page).toMatch(/^Out!/);
});

test("a new puzzle has the chosen size and one path, and its hints win it", async () => {
  const page = await open(game);
  await field(page, "Size").selectOption("4");
  await field(page, "Difficulty").selectOption("hard");
  await button(page, "New puzzle").click();
  await page.getByRole("grid", { name: "Board, 4 by 4" }).waitFor();
  const time = Number(/\d+/.exec(await page.getByRole("status").textContent()));
  for (let second = 1; second <= time; second++) {
    await press(page, "h");
    await expectStatus(page).toMatch(/Go \w+\.$/);
    const [, first, rest] = /Go (\w)(\w+)/.exec(await page.getByRole("status").textContent());
    await press(page, `Arrow${first.toUpperCase()}${rest}`);
    await expectStatus(page).toMatch(new RegExp(`econd ${second}\\b`));
  }
  await expectStatus(page).toMatch(/^Out!/);
  await button(page, "Draw and solve").click();
  await expectStatus(page).toMatch(/^YES .*the only path/);
});

test.each([
  ["no-preference", palettes.light.floor],
  ["reduce", palettes.light.pit],
])("with motion set to %s, a tile that has just been left is %s", async (reducedMotion, colour) => {
  // Time stands still, so an animation stays at its first frame.
  const before = (blank) => blank.addInitScript(() => Object.assign(performance, { now: () => 0 }) && undefined);
  const page = await open(game, { reducedMotion, before });
  await expectStatus(page).toMatch(/^Walk/);
  await press(page, "ArrowRight", "ArrowRight");
  await expect.poll(() => colourAt(page, ...corner)).toBe(palettes.light.pit);
  await expectStatus(page).toMatch(/^Second 2/);
  await expect.poll(() => colourAt(page, corner[0], corner[1] + 1)).toBe(colour);
});
