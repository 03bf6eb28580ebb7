import { describe, expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { scattered } from "../web/boards.ts";
import {
  button,
  colourAt,
  drag,
  expectAlert,
  expectBoard,
  expectStatus,
  expectValue,
  field,
  open,
  openMore,
} from "./chromium.ts";
import { openScreen } from "./screens.ts";
import { linkTo, site } from "./site.ts";

/** Lets a test keep the page's messages from the worker, as if the worker were slow to reach them. */
const holdable = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!window.held) post.call(this, message);
    };
  });
const hold = (page, held) => page.evaluate((value) => Object.assign(window, { held: value }) && undefined, held);

test("the page opens solved, and + turns YES into a NO with the nearest times", async () => {
  const page = await open();
  await expectStatus(page).toMatch(/^YES .* exactly 15 moves/);
  await page.getByRole("gridcell", { name: /door, step 15$/ }).waitFor();
  await button(page, "One second more").click();
  await expectStatus(page).toMatch(/^NO Wrong parity: .* odd, and 16 is even/);
  await button(page, "T = 15").waitFor();
  await button(page, "T = 17").click();
  await expectStatus(page).toMatch(/^YES .* exactly 17 moves/);
});

test.each([
  ["SXD", 2, "Walls cut the dog off"],
  ["S.D", 3, "length is even, and 3 is odd"],
  ["S...D", 2, "the shortest path takes 4 moves, and T is only 2"],
  ["S...D", 1e9, "at most 4 moves, not 1,000,000,000"],
  ["S.../..../..../...D", 16, "too late"],
  ["S.....D/.X.XXX./.X.XXX./...XXX./XX.XXX./XX.....", 10, "none takes exactly 10 moves"],
])("%s at T = %i is NO: %s", async (rows, time, sentence) => {
  const page = await open(linkTo(rows, time));
  await expectStatus(page).toMatch(new RegExp(`^NO .*${sentence}`));
});

test("an answer and its path go as soon as the puzzle changes", async () => {
  const page = await open(linkTo("S...D/.....", 4), { before: holdable });
  await expectStatus(page).toMatch(/^YES/);
  await expect.poll(() => colourAt(page, 0, 1.5)).not.toBe(palettes.light.slab);
  await hold(page, true);
  await drag(page, [1, 0]);
  expect(await page.getByRole("status").textContent()).toBe("Thinking…");
  await expect.poll(() => colourAt(page, 0, 1.5)).toBe(palettes.light.slab);
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("T = 4: Thinking…");
});

test("stopping before the answer gives UNKNOWN, and thinking longer finds it", async () => {
  const page = await open(linkTo("S...D/.....", 4), { before: holdable });
  await expectStatus(page).toMatch(/^YES/);
  await hold(page, true);
  await drag(page, [1, 0]);
  await button(page, "Stop").click();
  await expectStatus(page).toMatch(/^UNKNOWN Still undecided/);
  await hold(page, false);
  // The keyboard's focus has gone from Stop to the button that took its place.
  await page.keyboard.press("Enter");
  await expectStatus(page).toMatch(/^YES/);
  await expect.poll(() => page.evaluate(() => document.activeElement.closest(".answer") !== null)).toBe(true);
});

test("long work shows progress, stops with what it knows, and carries on", async () => {
  const page = await open(linkTo(scattered(200, 200, 0.2, 3), 1));
  await expectStatus(page).toMatch(/^NO Wrong parity/);
  await page.getByRole("progressbar").waitFor();
  await button(page, "Stop").click();
  await page.getByText(/\d undecided/).waitFor();
  await page.getByText("even T only").waitFor();
  expect(await page.getByRole("progressbar").count()).toBe(0);
  await expectStatus(page).toMatch(/^NO Wrong parity/);
  await button(page, "Think longer").click();
  await page.getByRole("progressbar").waitFor();
  await page.locator("button:focus", { hasText: "Stop" }).waitFor();
});

describe("the strip", () => {
  test("lists the feasible times, and sets T by click, drag and key", async () => {
    const page = await open(linkTo("S../.../..D", 4));
    await page.getByText("3 values of T with a path").waitFor();
    const strip = page.getByRole("slider");
    const { x, y, width } = await strip.boundingBox();
    const moveTo = (time) => page.mouse.move(x + (width * (time + 0.5)) / 11, y + 25);
    await moveTo(6);
    await page.mouse.down();
    await expectStatus(page).toContain("exactly 6 moves");
    await moveTo(9);
    await page.mouse.up();
    await expectValue(page, "Time T").toBe("9");
    expect(await strip.getAttribute("aria-valuetext")).toBe("T = 9: NO");
    for (const [key, time] of [
      ["PageDown", "8"],
      ["Home", "4"],
      ["ArrowRight", "5"],
      ["End", "8"],
    ]) {
      await strip.press(key);
      await expectValue(page, "Time T").toBe(time);
    }
  });

  test("the paths are counted and plotted", async () => {
    const page = await open(linkTo("S../.../..D", 6));
    await openMore(page);
    await expectStatus(page).toContain("This is one of 4 paths.");
    await page.getByRole("figure").getByText("peak: 6 at T = 4").waitFor();
    await page.goto(linkTo("S.D/...", 2));
    await expectStatus(page).toContain("This is the only path.");
  });
});

describe("a failing worker", () => {
  test.each(["**/*.wasm", "**/worker-*.js"])(
    "without %s the page says so, keeps the puzzle and recovers",
    async (files) => {
      const before = (page) => page.context().route(files, (route) => route.abort());
      const page = await open(linkTo("S.D", 2), { before });
      await expectAlert(page).toContain("could not be loaded");
      await expectBoard(page).toBe("S.D");
      await page.context().unrouteAll();
      await button(page, "Try again").click();
      await expectStatus(page).toMatch(/^YES/);
    },
  );

  test("one that cannot be replaced is not said to be", async () => {
    const page = await openScreen("solver failed");
    await expectAlert(page).toMatch(/^The solver could not be loaded[^,]*$/);
  });

  test("one that dies at work is replaced", async () => {
    const page = await open(site);
    await expectStatus(page).toMatch(/^YES/);
    await page.workers()[0].evaluate(() => {
      TextDecoder.prototype.decode = () => {
        throw new Error("broken for the test");
      };
    });
    await field(page, "Time T").fill("17");
    await expectAlert(page).toContain("was restarted");
    await expectStatus(page).toContain("exactly 17 moves");
  });
});
