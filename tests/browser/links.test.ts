import { expect, test } from "vitest";
import { scattered } from "../web/boards.ts";
import { pinnedLinks } from "../web/model/pinned-links.ts";
import {
  button,
  clipboard,
  copyLink,
  drag,
  expectAlert,
  expectBoard,
  expectStatus,
  expectValue,
  open,
  openMore,
} from "./chromium.ts";
import { linkTo, site } from "./site.ts";

test("the address follows each edit, is what Copy link copies, and survives a reload", async () => {
  const page = await open(linkTo("S../..D", 3));
  await drag(page, [0, 1]);
  await expect.poll(() => page.url()).toBe(linkTo("SX./..D", 3));
  await copyLink(page);
  await expect.poll(() => clipboard(page)).toBe(page.url());
  await page.reload();
  await expectBoard(page).toBe("SX./..D");
});

test("a link pasted into an open tab loads, and can be undone", async () => {
  const page = await open(linkTo("S.D", 2));
  const { fragment, rows, time } = pinnedLinks[5];
  await page.goto(`${site}#${fragment}`);
  await expectBoard(page).toBe(rows);
  await expectValue(page, "Time T").toBe(String(time));
  await button(page, "Undo").click();
  await expectBoard(page).toBe("S.D");
});

test("a cut-off link shows a message and no puzzle", async () => {
  const cut = linkTo("S.X./..X./...D", 5).slice(0, -2);
  const page = await open(cut);
  await expectAlert(page).toContain("It was cut off");
  expect(await page.getByRole("grid").count()).toBe(0);
  expect(page.url()).toBe(cut);
  await button(page, "Continue without it").click();
  await expectStatus(page).toMatch(/^YES/);
  expect(page.url()).not.toBe(cut);
});

test("a damaged link in an open tab does not cost the puzzle", async () => {
  const page = await open(linkTo("S.D", 2));
  await page.goto(`${site}#nonsense`);
  await button(page, "Continue without it").click();
  await expectBoard(page).toBe("S.D");
  await expect.poll(() => page.url()).toBe(linkTo("S.D", 2));
});

test("a long link is copied with a warning", async () => {
  const link = linkTo(scattered(128, 128, 0.45), 1);
  const page = await open(link);
  await openMore(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expectAlert(page).toContain("past 2,000");
  await expect.poll(() => clipboard(page)).toBe(link);
  await page.keyboard.press("Escape");
  await button(page, "Clear").click();
  await button(page, "Share").click();
  await page.getByText("Offline copy", { exact: true }).waitFor();
  await expectAlert(page).toBe("");
});

test("with no clipboard the link is offered as selected text", async () => {
  const before = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const page = await open(linkTo("S.D", 2), { before });
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  const box = page.locator("dialog textarea");
  expect(await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe(linkTo("S.D", 2));
  await page.keyboard.press("Escape");
  await box.waitFor({ state: "detached" });
});
