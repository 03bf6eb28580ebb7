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

test.each([
  ["Add a column", "Columns", "10"],
  ["Add a row", "Rows", "9"],
  ["One second more", "Time T", "19"],
])("four taps in one place all hit “%s”", async (control, name, value) => {
  const page = await open(site, phone);
  await openMore(page);
  await expectStatus(page).toMatch(/^YES/);
  await button(page, control).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button(page, control).boundingBox();
  for (let tap = 0; tap < 4; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expectStatus(page).toMatch(/^(YES|NO)/);
    await expect.poll(async () => Math.abs((await button(page, control).boundingBox()).y - y)).toBeLessThan(3);
  }
  await expectValue(page, name).toBe(value);
});

test("four clicks in one place all hit “Add a row”, though the answer changes each time", async () => {
  const page = await openMore(await open(site, { viewport: { width: 1280, height: 720 } }));
  await page.getByText("peak:").waitFor();
  await button(page, "Add a row").hover();
  const box = await button(page, "Add a row").boundingBox();
  for (const rows of ["6", "7", "8", "9"]) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await expectValue(page, "Rows").toBe(rows);
    expect(await button(page, "Add a row").boundingBox()).toEqual(box);
  }
});

test("a phone shows the board and the verdict at once, and no zoom for a board that fits", async () => {
  const page = await open(site, phone);
  await expectStatus(page).toMatch(/^YES/);
  const verdict = await page.locator(".verdict-badge").boundingBox();
  expect(verdict.y + verdict.height).toBeLessThan(phone.viewport.height);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(90);
  expect(await button(page, "Zoom in").count()).toBe(0);
});

test("a number that is refused leaves the board as it was, and digits may be grouped", async () => {
  const page = await open(linkTo("S./../.D", 3));
  await openMore(page);
  await field(page, "Rows").selectText();
  await page.keyboard.type("300");
  await expectAlert(page).toContain("from 1 to 256");
  await expectBoard(page).toBe("S./../.D");
  expect(await button(page, "Undo").getAttribute("aria-disabled")).toBe("true");
  await field(page, "Time T").selectText();
  await page.keyboard.type("1,000");
  await expect.poll(() => field(page, "Time T").getAttribute("aria-valuenow")).toBe("1000");
});

test("the nearest YES leaves the keyboard at T", async () => {
  const page = await open(linkTo("S.D", 4));
  await button(page, "T = 2").press("Enter");
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("One second less");
});

test("a failed check is called a bug in Tempter", async () => {
  const failEveryCheck = () => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(receive) {
        set.call(this, ({ data }) => {
          if (data.update?.answer)
            Object.assign(data.update.answer, { verdict: "UNKNOWN", moves: "", failedCheck: true });
          if (data.update?.failedChecks) data.update.failedChecks = [1];
          receive({ data });
        });
      },
    });
  };
  const page = await open(site, { before: (blank) => blank.addInitScript(failEveryCheck) });
  await expectStatus(page).toMatch(/^UNKNOWN This is a bug in Tempter/);
  await button(page, "Judge input").click();
  await field(page, "Judge input").fill("1 2 1\nSD\n");
  await expectAlert(page).toMatch(/This is a bug in Tempter.*line 1/);
});
