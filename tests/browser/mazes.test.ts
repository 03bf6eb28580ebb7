// Bringing a maze in, asking for its shortest, its longest and its other paths, and taking it out again.
import { expect, test } from "vitest";
import { button, expectAlert, expectBoard, expectValue, field, open, openMore, phone } from "./chromium.ts";
import { dropOn, pasteInto } from "./judge.ts";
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

test("the open dialog takes a paste or a drop, and names what is no maze", async () => {
  const page = await open(linkTo("S.X/..D", 3));
  await openMore(page);
  await button(page, "Import a maze").click();
  await pasteInto(page, button(page, "Close"), "SX\n.D\n");
  await expectValue(page, "The maze’s text").toBe("SX\n.D\n");
  await dropOn(page.getByRole("dialog"), ["maze.xlsx", [80, 75, 3, 4, 0, 0]]);
  await page.getByRole("dialog").getByText("“maze.xlsx” is a spreadsheet").waitFor();
  await pasteInto(page, button(page, "Open a file").last(), "YES\nNO\nNO\n");
  await expectAlert(page).toContain("That is a program’s output");
  expect(await page.getByText("N = wall").count()).toBe(0);
  await page.keyboard.press("Escape");
  await expectBoard(page).toBe("S.X/..D");

  await button(page, "Recent").click();
  await page.getByRole("dialog").waitFor();
  await paste(page, "#include <stdio.h>\nint maze[3][3] = {{0,1,0},{0,0,0},{1,0,0}};\nint main() {}\n");
  await button(page, "Import its maze").click();
  await button(page, "Put it on the board").click();
  await expectBoard(page).toBe("SX./.../X.D");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("the preview shows the lines that it read, and the true reason why a maze cannot be used", async () => {
  const page = await open();
  await openMore(page);
  await button(page, "Import a maze").click();
  const [box, put] = [field(page, "The maze’s text"), button(page, "Put it on the board")];
  await box.pressSequentially("Mine\nInput: 0 0 0 1\n0 1 0 0\n1 0 0 0\n1 0 1");
  await expectAlert(page).toContain("Line 5: This looks like a part of the maze");
  expect(await put.isDisabled()).toBe(true);
  expect(Number(await put.evaluate((it) => getComputedStyle(it).opacity))).toBeLessThan(0.5);
  await button(page, "Leave out line 5").click();
  await shows(page, "3 rows of 4 cells. The rows are from lines 2–4.");
  await box.press("ControlOrMeta+End");
  await page.keyboard.type(" 0 <- exit");
  await shows(page, "4 rows of 4 cells. The rows are from lines 2–5. The ends are given on line 5.");
  expect(await page.locator(".bands [data-use=row]").allTextContents()).toEqual(["2", "3", "4", "5"]);
  const tops = await page.locator(".bands div").evaluateAll((bands) => bands.map((band) => band.offsetTop));
  expect(tops.map((top) => top - tops[0])).toEqual([0, 20, 40, 60, 80]);

  await box.fill("1 1 0\n0 1 0\n");
  await expectAlert(page).toContain("The start has no place yet");
  await box.fill("  E\n+  +--+\n|   T |\n+  +  +\n|     |\n+--+  +\n    S\n");
  await button(page, "T = door").click();
  await button(page, "T = floor").click();
  await button(page, "T = wall").waitFor();
  await put.click();
  await expectBoard(page).toBe("XDXXX/X..XX/X.X.X/X...X/XXXSX");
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
