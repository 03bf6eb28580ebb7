import { expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { scattered } from "../web/boards.ts";
import { button, colourAt, expectStatus, expectValue, field, open, phone } from "./chromium.ts";
import { linkTo, site } from "./site.ts";

const expectCaption = (page) => expect.poll(() => page.locator(".caption").textContent());
const stepOf = async (page) => Number(await field(page, "Step of the search").inputValue());
const endless = (options) => linkTo(scattered(7, 7, 0), 47, { m: "w", r: "0", ...options });

test("the replay and the game load only when they are opened", async () => {
  const scripts = [];
  const note = (request) => /mode-.*\.js$/.test(request.url()) && scripts.push(request.url());
  const page = await open(site, { before: (blank) => blank.on("request", note) });
  await expectStatus(page).toMatch(/^YES/);
  expect(scripts).toHaveLength(0);
  await button(page, "Watch the search").click();
  await expectStatus(page).toMatch(/^YES \d+ nodes/);
  await button(page, "Play").click();
  await expectStatus(page).toMatch(/^Walk the dog/);
  expect(scripts).toHaveLength(2);
});

test("by keyboard, the search steps forwards and back, names its cut, and skips to the end", async () => {
  const page = await open(linkTo("S.D/...", 2, { m: "w", r: "m" }));
  await expectStatus(page).toMatch(/^YES 5 nodes/);
  await button(page, "Step forward").press("Enter");
  await expectCaption(page).toBe("Cut: Manhattan distance. The door is 3 away, with only 1 move to go.");
  await page.getByText("1 cut so far").waitFor();
  await page.keyboard.press("Enter");
  await expectCaption(page).toMatch(/^Backtrack to second 0/);
  await expect.poll(() => colourAt(page, 1.2, -0.3)).not.toBe(palettes.light.floor);
  await button(page, "Skip to the end").press("Enter");
  await expectCaption(page).toMatch(/^YES/);
  await field(page, "Step of the search").press("ArrowLeft");
  await expectCaption(page).toMatch(/^Backtrack to second 1/);
  for (let step = 0; step < 5; step++) await button(page, "Step back").press("Enter");
  await expectCaption(page).toMatch(/^The search starts/);
  await expect.poll(() => colourAt(page, 1.2, -0.3)).toBe(palettes.light.floor);

  await page.getByRole("switch", { name: "Manhattan distance" }).press("Space");
  await expectStatus(page).toMatch(/^YES 6 nodes/);
  await expect.poll(() => page.url()).toBe(linkTo("S.D/...", 2, { m: "w", r: "0" }));
});

test("by touch, a lesson is played to its end, and the chart shows each rule's nodes", async () => {
  const page = await open(linkTo("S.D", 2, { m: "w" }), phone);
  await field(page, "Lesson").selectOption("reach");
  await expectStatus(page).toMatch(/^YES 17,816 nodes/);
  await button(page, "+ Free cells left 17,816").waitFor();
  await button(page, "+ Reachability 50").waitFor();
  await button(page, "With: 50 nodes").tap();
  await expectStatus(page).toMatch(/^YES 50 nodes/);
  await field(page, "Speed").selectOption("100");
  await button(page, "Replay").tap();
  await expectCaption(page).toMatch(/^YES.* second 23/);
  await page.getByText("Node 50").waitFor();
  await button(page, "Everything").tap();
  await expectCaption(page).toMatch(/^The search starts/);
  expect(await page.getByRole("switch", { checked: true }).count()).toBe(6);
});

test("a search that would not finish is marked, gives no verdict, and can be paused", async () => {
  const page = await open(endless());
  await expectStatus(page).toMatch(/^ ?Over 10,000,000 nodes Stopped there with no verdict/);
  await button(page, "No pruning > 10,000,000").waitFor();
  await button(page, "Skip to the end").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1000);
  await button(page, "Pause").click();
  const paused = await stepOf(page);
  await button(page, "Step back").click();
  await expect.poll(() => stepOf(page)).toBe(paused - 1);
});

test("with the answer hidden the replay runs, and shows no total", async () => {
  const page = await open(linkTo("S.D/...", 2, { m: "w", h: "1" }));
  await expectStatus(page).toMatch(/^The totals are hidden/);
  await button(page, "Step forward").click();
  await expectCaption(page).toMatch(/^Second 1/);
  expect(await page.locator("main").textContent()).not.toMatch(/\d nodes|log scale/);
});

test("a hidden answer is not given away by an example's name, or by a cut at the root until it is played", async () => {
  const page = await open();
  await field(page, "Examples").selectOption("parity");
  await button(page, "Hide the answer").click();
  await expectValue(page, "Examples").toBe("");
  await button(page, "Watch the search").click();
  await expectCaption(page).toMatch(/^The search starts/);
  await page.getByText("0 cuts so far").waitFor();
  await button(page, "Step forward").click();
  await expectCaption(page).toMatch(/^Cut: Parity/);
  await field(page, "Time T").fill("21");
  await expectCaption(page).toMatch(/^The search starts/);
  await button(page, "Replay").click();
  await expectCaption(page).toMatch(/^Cut: Parity/);
});

test("with reduced motion the replay moves once a second, at the same speed", async () => {
  const page = await open(endless(), { reducedMotion: "reduce", before: (blank) => blank.clock.install() });
  await field(page, "Speed").selectOption("100");
  await page.clock.pauseAt(Date.now() + 5000);
  await button(page, "Replay").click();
  await expect.poll(() => stepOf(page)).toBe(1);
  await expect.poll(() => page.clock.runFor(100).then(() => stepOf(page))).toBeGreaterThan(1);
  expect(await stepOf(page)).toBeGreaterThanOrEqual(100);
});
