// "Your code" in Firefox and WebKit.
import { By, Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { journey } from "./code-journey.ts";
import { site } from "./site.ts";
import { otherBrowsers } from "./webdriver.ts";
import { click } from "./webdriver-actions.ts";

/** In the page. WebDriver has no clipboard. */
function pasteOnPage(text) {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}

test.for(otherBrowsers)("$name: the whole journey", { timeout: 400_000 }, async (browser, context) => {
  const lack = `needs ${browser.missing.join(" and ")} on the PATH`;
  if (browser.missing.length > 0 && process.env.CI !== "true") context.skip(lack);
  expect(browser.missing, lack).toEqual([]);

  const { driver, close } = await browser.start();
  context.onTestFinished(close);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  await driver.get(site);
  await journey({
    press: (name) => click(driver, `//button[.='${name}']`),
    paste: (text) => driver.executeScript(pasteOnPage, text),
    evaluate: (script, argument) => driver.executeScript(script, argument ?? null),
  });

  const editor = await driver.executeScript(() =>
    document.querySelector(".code-editor > div").shadowRoot.querySelector("[role=textbox]"),
  );
  await editor.sendKeys("x");
  await expect.poll(() => driver.findElement(By.css("[role=status]")).getText()).toContain("The code has changed");

  // Left to itself, Firefox keeps the selected text when the next key follows at once.
  const hold = (modifier, key) => driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  const type = (text) => driver.actions().sendKeys(text).perform();
  const expectCode = () => expect.poll(() => editor.getProperty("textContent"));
  await hold(Key.CONTROL, "a");
  await type(`int a;${Key.ENTER}return 12`);
  await expectCode().toBe("int a;return 12");
  await hold(Key.SHIFT, Key.HOME);
  await type("xy");
  await expectCode().toBe("int a;xy");
});
