// Bringing a maze in, asking for its shortest, its longest and its other paths, and taking it out again.
import { expect, test } from "vitest";
import { button, expectAlert, expectBoard, expectValue, field, open, openMore, phone } from "./chromium.ts";
import { linkTo } from "./site.ts";

const paste = (page, text) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", content);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
const shows = (page, words) => page.getByText(words).first().waitFor();

test("a pasted array is previewed with its legend, and Back returns to the maze before", async () => {
  const page = await open(linkTo("S.X/..D", 3));
  await expectBoard(page).toBe("S.X/..D");
  await paste(page, "int maze[3][3] = {\n  {0, 1, 0},\n  {0, 0, 0},\n  {1, 0, 0}\n};");
  await button(page, "1 = wall").waitFor();
  await button(page, "Start 1, 1 (a corner)").waitFor();
  expect(await page.locator(".end-letter").allTextContents()).toEqual(["S", "D"]);
  await button(page, "Put it on the board").click();
  await expectBoard(page).toBe("SX./.../X.D");
  await expectValue(page, "Time T").toBe("4");
  await page.goBack();
  await expectBoard(page).toBe("S.X/..D");
});

test("a text that was not imported is still there after Escape and a reload", async () => {
  const page = await open();
  await openMore(page);
  await button(page, "Import a maze").click();
  await field(page, "The maze’s text").fill("S.#\n..E");
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Import a maze").click();
  await expectValue(page, "The maze’s text").toBe("S.#\n..E");
});

test("on a phone, a tap swaps the walls and a tap moves an end", async () => {
  const page = await open(undefined, phone);
  await openMore(page);
  await button(page, "Import a maze").tap();
  await field(page, "The maze’s text").fill("1 1 0\n0 1\n0 1 0\n0 1 0\n");
  await expectAlert(page).toContain("Line 2: This row is 2 wide");
  await field(page, "The maze’s text").fill("1 1 0\n0 1 0\n");
  await expectAlert(page).toContain("does not say whether “1” is a wall");
  await button(page, "1 = wall").tap();
  await button(page, "0 = wall").waitFor();
  const picture = page.getByRole("dialog").locator("canvas");
  const { width, height } = await picture.boundingBox();
  await picture.tap({ position: { x: width / 6, y: height / 4 } });
  await page.getByRole("button", { name: /^Door/ }).tap();
  await picture.tap({ position: { x: width / 2, y: height * 0.75 } });
  await button(page, "Door 2, 2").waitFor();
  await button(page, "Put it on the board").tap();
  await expectBoard(page).toBe("S.X/XDX");
});

test("Shortest and Longest set T, and the board can be copied as a grid", async () => {
  const page = await open(linkTo("S../.../..D", 6));
  await openMore(page);
  await shows(page, "12 paths in all; 2 through every free cell");
  await button(page, "Longest 8").click();
  await expectValue(page, "Time T").toBe("8");
  await button(page, "Shortest 4").click();
  await expectValue(page, "Time T").toBe("4");
  await button(page, "Copy as a grid").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("S..\n...\n..D\n");
});

test("the paths of a T are stepped through, each different, and a new T starts again", async () => {
  const page = await open(linkTo("S../.../..D", 6));
  await openMore(page);
  const labels = () => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join());
  const seen = new Set();
  for (let path = 1; path <= 4; path++) {
    await shows(page, `path ${path} of 4`);
    seen.add(await labels());
    if (path < 4) await button(page, "Another path").click();
  }
  expect(seen.size).toBe(4);
  expect(await button(page, "Another path").getAttribute("aria-disabled")).toBe("true");
  await button(page, "Previous path").click();
  await shows(page, "path 3 of 4");
  await button(page, "Longest 8").click();
  await shows(page, "path 1 of 2");
});
