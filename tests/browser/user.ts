// What a user does and sees in one tab, in English, whichever program drives the browser.
//
// A `tab` has goto(address), click(xpath), keys(xpath, text), run(script, ...arguments), reload(), go(by) and another().

import { expect } from "vitest";
import { site } from "./site.ts";

const buttonNamed = (name) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
const fieldNamed = (name) =>
  `//*[@id=//label[.="${name}"]/@for or (@aria-label="${name}" and (self::input or self::select))]`;
const FIND = "document.evaluate(arguments[0], document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue";
const ROWS = "//dialog//ul[@aria-label='Your work']/li";

export function userOf(tab) {
  const read = (xpath, expression) => tab.run(`const it = ${FIND}; return it && (${expression})`, xpath);
  const present = (xpath) => expect.poll(() => read(xpath, "true")).toBe(true);
  const set = async (name, value, event) => {
    await present(fieldNamed(name));
    const script = `const it = ${FIND}; it.value = arguments[1]; it.dispatchEvent(new Event("${event}", { bubbles: true }))`;
    await tab.run(script, fieldNamed(name), value);
  };
  const user = {
    ...tab,
    press: (name) => tab.click(buttonNamed(name)),
    /** Adds to the end, key by key. */
    type: (name, text) => tab.keys(fieldNamed(name), text),
    /** Replaces the whole text at once. */
    paste: (name, text) => set(name, text, "input"),
    choose: (name, value) => set(name, value, "change"),
    /** Counting from 1. */
    clickCell: (row, col) => tab.click(`//*[starts-with(@aria-label, "Row ${row}, column ${col}:")]`),
    /** Opens a link without loading the page again, as the address bar does. */
    follow: (link) => tab.run("location.href = arguments[0]", link),
    async another(address = site) {
      const other = userOf(await tab.another());
      await other.goto(address);
      return other;
    },

    value: (name) => read(fieldNamed(name), "it.value"),
    /** As rows such as `S.X/..D`. */
    board: () =>
      tab.run(`const letters = { start: "S", door: "D", wall: "X", floor: "." };
        const letter = (cell) => letters[/: (\\w+)/.exec(cell.getAttribute("aria-label"))[1]];
        return [...document.querySelectorAll("[role=row]")].map((row) => [...row.children].map(letter).join("")).join("/")`),
    expectValue: (name) => expect.poll(() => user.value(name)),
    expectBoard: () => expect.poll(user.board),
    expectMode: () => expect.poll(() => read("//nav//*[@aria-current='true']", "it.textContent")),
    expectText: () => expect.poll(() => read("//body", "it.textContent")),

    /** Opens Recent, and counts the user's own documents. */
    async listRecent() {
      await user.press("Recent");
      await present("//dialog[@open]");
      return tab.run("return document.evaluate(arguments[0], document).numberValue", `count(${ROWS})`);
    },
    /** Opens one of the user's own documents, where 1 is the latest. */
    async openRecent(place = 1) {
      await user.listRecent();
      await tab.click(`${ROWS}[${place}]/button[1]`);
      await expect.poll(() => read("//dialog", "true")).toBe(null);
    },
  };
  return user;
}

export function playwrightTab(page) {
  const at = (xpath) => page.locator(`xpath=${xpath}`).first();
  return {
    goto: (address) => page.goto(address),
    // The cells lie under the board's picture, which takes the click for them.
    click: (xpath) => at(xpath).click({ force: xpath.includes("column") }),
    async keys(xpath, text) {
      await at(xpath).press("ControlOrMeta+End");
      await page.keyboard.type(text);
    },
    run: (script, ...values) => page.evaluate(`(function () { ${script} })(...${JSON.stringify(values)})`),
    reload: () => page.reload(),
    go: (by) => (by < 0 ? page.goBack() : page.goForward()),
    another: async () => playwrightTab(await page.context().newPage()),
  };
}
