// The first screen: few controls, one place to paste, and nothing that moves or acts out of sight on a phone.
import { expect, test } from "vitest";
import {
  button,
  expectAlert,
  expectBoard,
  expectStatus,
  expectValue,
  field,
  open,
  openMore,
  phone,
} from "./chromium.ts";
import { linkTo, site } from "./site.ts";

const laptop = { viewport: { width: 1280, height: 720 } };
const PROGRAM = '#include <stdio.h>\nint main() {\n  puts("NO");\n}\n';

const isInView = (target) =>
  target.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
const expectBoardInView = (page) => expect.poll(() => isInView(page.getByRole("grid"))).toBe(true);
const expectFocusOn = (target) => expect.poll(() => target.evaluate((it) => it === document.activeElement)).toBe(true);

async function pasteHere(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await field(page, "Paste here").press("ControlOrMeta+v");
}

test("a laptop shows at most 24 controls and no plot, without scrolling", async () => {
  const page = await open(site, laptop);
  await page.getByText("path 1 of").waitFor();
  const controls = page.locator("button, a[href], input, select, textarea, summary, [tabindex='0']");
  expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(24);
  expect(await page.getByRole("figure").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
});

test.each(["en-GB", "zh-CN"])(
  "a phone shows the place to paste, the board, T and the verdict, in %s",
  async (locale) => {
    const page = await open(site, { ...phone, locale });
    await expectStatus(page).toMatch(/^YES/);
    for (const part of [".paste-box", ".board-frame", ".time-field", ".verdict-badge"]) {
      expect(await isInView(page.locator(part)), part).toBe(true);
    }
  },
);

test("a maze, judge input and a program that are pasted in the one place each go where they belong", async () => {
  const page = await open();
  await pasteHere(page, "S.X\n..D\n");
  await expectBoard(page).toBe("S.X/..D");
  await pasteHere(page, "1 2 1\nSD\n1 2 2\nSD\n0 0 0\n");
  await expectValue(page, "Judge output").toBe("YES\nNO\n");
  await button(page, "Draw and solve").click();
  await pasteHere(page, PROGRAM);
  await expect.poll(() => field(page, "Your code").textContent()).toContain('puts("NO")');
});

test("typed text outlasts a reload, and stays in the box until it has been opened", async () => {
  const page = await open();
  await field(page, "Paste here").pressSequentially("hello");
  await button(page, "Open this text").click();
  await expectAlert(page).not.toBe("");
  await page.reload();
  await expectValue(page, "Paste here").toBe("hello");
  await field(page, "Paste here").selectText();
  await page.keyboard.type("1 3 2\nS.D");
  await button(page, "Open this text").click();
  await expectBoard(page).toBe("S.D");
  await expectValue(page, "Paste here").toBe("");
});

test("on a phone, Undo stays under the finger when it undoes a resize", async () => {
  const page = await openMore(await open(linkTo("S...../.....D", 6), phone));
  await field(page, "Rows").fill("7");
  for (const _ of [8, 9]) await button(page, "Add a row").tap();
  await expectValue(page, "Rows").toBe("9");
  await button(page, "Undo").scrollIntoViewIfNeeded();
  const box = await button(page, "Undo").boundingBox();
  for (const rows of ["8", "7", "2"]) {
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expectValue(page, "Rows").toBe(rows);
    expect(await button(page, "Undo").boundingBox()).toEqual(box);
  }
  await expectBoard(page).toBe("S...../.....D");
});

test("on a phone, Another path, an example and a finished import bring the board into view", async () => {
  const page = await openMore(await open(site, phone));
  const scrollAway = async (control) => {
    await control.evaluate((it) => it.scrollIntoView());
    expect(await isInView(page.getByRole("grid"))).toBe(false);
    return control;
  };
  await (await scrollAway(button(page, "Another path"))).tap();
  await expectBoardInView(page);
  await (await scrollAway(field(page, "Examples"))).selectOption("gaps");
  await expectBoardInView(page);
  await (await scrollAway(button(page, "Import a maze"))).tap();
  await field(page, "The maze’s text").fill("S.#\n..E");
  await button(page, "Put it on the board").tap();
  await expectBoard(page).toBe("S.X/..D");
  await expectBoardInView(page);
});

test("Escape closes each dialog from its last control, and the focus returns to the button that opened it", async () => {
  const page = await openMore(await open());
  for (const name of ["Share", "Recent", "Import a maze", "The problem"]) {
    await button(page, name).press("Enter");
    await page.getByRole("dialog").locator("button, textarea").last().focus();
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await expectFocusOn(button(page, name));
  }
});

test("the focus also returns from a dialog that closes by itself", async () => {
  const page = await openMore(await open());
  await button(page, "Import a maze").press("Enter");
  await field(page, "The maze’s text").pressSequentially("S.#\n..E");
  await button(page, "Put it on the board").click();
  await expectBoard(page).toBe("S.X/..D");
  await expectFocusOn(button(page, "Import a maze"));
});
