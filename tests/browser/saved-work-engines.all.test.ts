// The saved-work scenarios in the other two browser engines.
import { Key } from "selenium-webdriver";
import { afterAll, describe, expect, test } from "vitest";
import { scenarios } from "./saved-work.ts";
import { site } from "./site.ts";
import { userOf } from "./user.ts";
import { otherBrowsers } from "./webdriver.ts";
import { click, reload, sendKeys } from "./webdriver-actions.ts";

/** Opens a tab, of the kind that user.ts describes. */
async function newTab(driver) {
  await driver.switchTo().newWindow("tab");
  const handle = await driver.getWindowHandle();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  const here =
    (act) =>
    async (...values) => {
      await driver.switchTo().window(handle);
      return act(...values);
    };
  return {
    goto: here((address) => driver.get(address)),
    click: here((xpath) => click(driver, xpath)),
    // WebKit's driver drops a plain line feed.
    keys: here((xpath, text) => sendKeys(driver, xpath, text.replaceAll("\n", Key.ENTER))),
    run: here((script, ...values) => driver.executeScript(script, ...values)),
    reload: here(() => reload(driver)),
    go: here((by) => driver.executeScript("history.go(arguments[0])", by)),
    another: () => newTab(driver),
  };
}

/** Closes every tab but the first, and empties the site's storage from there. */
async function forget(driver, first) {
  for (const handle of await driver.getAllWindowHandles()) {
    if (handle === first) continue;
    await driver.switchTo().window(handle);
    await driver.close();
  }
  await driver.switchTo().window(first);
  await driver.get(`${site}icon.svg`);
  await driver.executeAsyncScript(`localStorage.clear();
    const opening = indexedDB.open("tempter.v1");
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onsuccess = () => {
      opening.result.transaction("texts", "readwrite").objectStore("texts").clear().onsuccess = () => arguments[0]();
    };`);
}

describe.for(otherBrowsers)("$name", (browser) => {
  let started = null;
  let first = null;
  afterAll(async () => (await started)?.close());

  test.for(Object.keys(scenarios))("%s", async (name, context) => {
    const lack = `needs ${browser.missing.join(" and ")} on the PATH`;
    if (browser.missing.length > 0 && process.env.CI !== "true") context.skip(lack);
    expect(browser.missing, lack).toEqual([]);
    started ??= browser.start();
    const { driver } = await started;
    first ??= await driver.getWindowHandle();
    await forget(driver, first);
    await scenarios[name](userOf(await newTab(driver)));
  });
});
