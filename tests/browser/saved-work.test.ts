import { expect, test } from "vitest";
import { ALL, sample } from "../scope.ts";
import { seeded } from "../web/boards.ts";
import { button, expectAlert, expectBoard, expectValue, field, open, openMore, phone, pointAt } from "./chromium.ts";
import { draw, INPUT, JUDGE, linkToCases, PLAY, SOLVE, scenarios, typeCases, WATCH } from "./saved-work.ts";
import { linkTo, site } from "./site.ts";
import { playwrightTab, userOf } from "./user.ts";

async function newUser(script) {
  const page = await open(site, { before: (blank) => script && blank.addInitScript(script) });
  await page.getByRole("grid").waitFor();
  return { page, user: userOf(playwrightTab(page)) };
}
const blocking = (...names) =>
  `for (const name of ${JSON.stringify(names)}) Object.defineProperty(window, name, { get() { throw new Error(name); } })`;

test.each(sample(Object.keys(scenarios), 8))("%s", async (name) => scenarios[name]((await newUser()).user));

test("only the keystrokes of one number are undone together", async () => {
  const page = await open(linkTo("S.../..../...D", 15));
  await openMore(page);
  const retype = async (name, text) => {
    await field(page, name).selectText();
    await page.keyboard.type(text);
  };
  await retype("Time T", "4");
  await page.getByRole("button", { name: /^(T = )?5$/ }).click();
  await expectValue(page, "Time T").toBe("5");
  await button(page, "Undo").click();
  await expectValue(page, "Time T").toBe("4");

  await retype("Rows", "12");
  await retype("Columns", "10");
  await expectValue(page, "Columns").toBe("10");
  await button(page, "Undo").click();
  await expectValue(page, "Columns").toBe("4");
  await expectValue(page, "Rows").toBe("12");
  await button(page, "Undo").click();
  await expectBoard(page).toBe("S.../..../...D");
});

test("a drag that changes nothing is no step", async () => {
  const page = await open(linkTo("S../..D", 3));
  const moveTo = async (row, col) => page.mouse.move(...Object.values(await pointAt(page, row, col)));
  await moveTo(0, 0);
  await page.mouse.down();
  await moveTo(0, 1);
  await expectBoard(page).toBe(".S./..D");
  await moveTo(0, 0);
  await page.mouse.up();
  await expectBoard(page).toBe("S../..D");
  expect(await button(page, "Undo").getAttribute("aria-disabled")).toBe("true");
});

test("by touch, Recent states its limits, deletes, undoes that, and opens", async () => {
  const page = await open(linkTo("S../..D", 3), phone);
  await openMore(page);
  await page.touchscreen.tap(...Object.values(await pointAt(page, 0, 1)));
  await field(page, "Examples").selectOption("gaps");
  await button(page, "Recent").tap();
  await page.getByText("the latest 20 stay").waitFor();
  const row = page.getByRole("button", { name: /^Maze · 2 × 3, T = 3/ });
  await button(page, "Delete Maze · 2 × 3, T = 3").tap();
  await expect.poll(() => row.isDisabled()).toBe(true);
  await button(page, "Undo deleting Maze · 2 × 3, T = 3").tap();
  await row.tap();
  await expectBoard(page).toBe("SX./..D");

  await button(page, "Recent").tap();
  await button(page, "Delete Maze · 2 × 3, T = 3").tap();
  await page.reload();
  await button(page, "Recent").tap();
  await page.getByText("will be listed here").waitFor();
});

test("a tab that inherits another's sessionStorage does not write over its document", async () => {
  const { page, user } = await newUser();
  await typeCases(user);
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  const copy = userOf(playwrightTab(popup));
  await copy.type(INPUT, "copy");
  await user.type(INPUT, "first");
  await Promise.all([user.reload(), copy.reload()]);
  await user.expectValue(INPUT).toMatch(/D\nfirst$/);
  await copy.expectValue(INPUT).toMatch(/D\ncopy$/);
});

test.each([
  ["reloads", "location.reload()"],
  ["is left", "location.assign('icon.svg')"],
])("a long text that is pasted as the page %s is kept", async (_, leave) => {
  const { page, user } = await newUser();
  await typeCases(user);
  const paste = `const box = document.getElementById("judge-input");
    box.value = " ".repeat(200_000) + "1 2 2 SD";
    box.dispatchEvent(new Event("input"));`;
  await Promise.all([page.waitForEvent("load"), user.run(paste + leave)]);
  await user.goto(site);
  await user.expectValue("Judge output").toBe("NO\n");
});

test("with localStorage blocked, IndexedDB keeps a long text", async () => {
  const { page, user } = await newUser(blocking("localStorage", "sessionStorage"));
  await scenarios["a long text outlasts a reload"](user);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test.each([
  ["blocked", blocking("localStorage", "sessionStorage", "indexedDB")],
  [
    "full",
    "Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new Error('QuotaExceededError'); }",
  ],
])("with all storage %s, the page works and says that it cannot save", async (_, script) => {
  const { page, user } = await newUser(script);
  expect(await page.getByRole("alert").count()).toBe(0);
  await draw(user);
  await expectAlert(page).toContain("cannot be saved");
  await user.press("More");
  await user.choose("Examples", "gaps");
  await user.openRecent();
  await user.expectBoard().toBe("SX./..D");
});

test("where history calls throw, the page works, and a reload keeps the edits", async () => {
  const { user } = await newUser("history.pushState = history.replaceState = () => { throw new Error('Security'); }");
  await draw(user);
  await user.press(PLAY);
  await user.reload();
  await user.expectMode().toBe(PLAY);
  await user.expectBoard().toBe("SX./..D");
});

// tests/web/app/random-walk.test.ts walks much further, without a browser.
if (ALL)
  test("after a random walk, Recent opens everything that was made", { timeout: 180_000 }, async () => {
    const random = seeded(2024);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const users = [(await newUser()).user];
    const made = [];
    const inMode = (mode, act) => async (user, unique) => {
      await user.press(mode);
      await act(user, unique);
    };
    const actions = {
      async draw(user, unique) {
        await user.follow(linkTo("S../..D", unique));
        await user.expectValue("Time T").toBe(String(unique));
        await user.clickCell(1, 2);
        made.push(`SX./..D ${unique}`);
      },
      paste: inMode(JUDGE, async (user, unique) => {
        made.push(`${unique} `.repeat(9).trim());
        await user.paste(INPUT, made.at(-1));
      }),
      generate: inMode(JUDGE, async (user) => {
        await user.expectValue(INPUT).not.toBe(null);
        await user.press("Generate tests");
        await user.expectValue("Seed").not.toBe(null);
      }),
      link: (user, unique) => user.follow(linkToCases(unique)),
      lesson: inMode(WATCH, (user) => user.choose("Lesson", "parity")),
      "new puzzle": inMode(PLAY, (user) => user.press("New puzzle")),
      "second tab": async (user) => users.push(await user.another()),
      reload: (user) => user.reload(),
      back: async (user) => (await user.run("return navigation.canGoBack")) && user.go(-1),
    };
    const steps = [...Object.keys(actions), "draw", "paste"].flatMap((name) => [name, name, name]);
    for (let unique = 100; steps.length > 0; unique++) {
      const [name] = steps.splice(Math.floor(random() * steps.length), 1);
      await actions[name](pick(users), unique);
    }

    const [user] = users;
    const count = await user.listRecent();
    await user.press("Close");
    const found = [];
    for (let place = 1; place <= count; place++) {
      await user.openRecent(place);
      await user.press(JUDGE);
      await user.expectValue(INPUT).not.toBe(null);
      found.push(await user.value(INPUT));
      await user.press(SOLVE);
      found.push(`${await user.board()} ${await user.value("Time T")}`);
    }
    expect(made.filter((work) => !found.includes(work))).toEqual([]);
    expect(made).toHaveLength(12);
  });
