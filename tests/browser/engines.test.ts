// The main flows in the other two browser engines, on the site and from the single file.
import { By, until } from "selenium-webdriver";
import { expect, test } from "vitest";
import { fileWith, linkTo, singleFile, site } from "./site.ts";
import { otherBrowsers } from "./webdriver.ts";
import { click, reload, sendKeys } from "./webdriver-actions.ts";

test.for(otherBrowsers)("$name loads, edits, reads judge input and follows links", async (browser, context) => {
  const lack = `needs ${browser.missing.join(" and ")} on the PATH`;
  if (browser.missing.length > 0 && process.env.CI !== "true") context.skip(lack);
  expect(browser.missing, lack).toEqual([]);

  const { driver, close } = await browser.start();
  context.onTestFinished(close);
  const find = (css) => driver.wait(until.elementLocated(By.css(css)), 20_000);
  const press = (name) => click(driver, `//button[.='${name}']`);
  const expectStatus = () => expect.poll(async () => (await find("[role=status]")).getText());
  await driver.manage().window().setRect({ width: 1280, height: 900 });

  for (const home of [site, singleFile]) {
    const link = (rows, time) => linkTo(rows, time).replace(site, home);
    await driver.get(home);
    await expectStatus().toMatch(/^YES/);

    await driver.executeScript("location.href = arguments[0]", link("S.D/XXX", 2));
    await expectStatus().toContain("exactly 2 moves");
    await click(driver, "//*[starts-with(@aria-label, 'Row 1, column 2')]");
    await expectStatus().toContain("Walls cut the dog off");
    await expect.poll(() => driver.getCurrentUrl()).toBe(link("SXD/XXX", 2));
    await reload(driver);
    await expectStatus().toContain("Walls cut the dog off");

    await press("Watch the search");
    await driver.wait(until.elementLocated(By.xpath("//*[@role='status']//*[.='1 node']")), 20_000);

    await press("Judge input");
    await sendKeys(driver, "//*[@id='judge-input']", "1 3 2\nS.D\n1 3 3\nS.D\n0 0 0\n");
    await expect.poll(async () => (await find("#judge-output")).getProperty("value")).toBe("YES\nNO\n");
  }

  // The file saves a copy of itself, which is caught on its way to the downloads and then opened.
  await driver.executeScript(`
    URL.createObjectURL = (file) => void (window.caught = file);
    HTMLAnchorElement.prototype.click = () => {};`);
  await press("Draw and solve");
  await press("Share");
  await press("Download tempter.html");
  await driver.get(fileWith(await driver.wait(() => driver.executeScript("return window.caught?.text()"), 20_000)));
  await expectStatus().toContain("Walls cut the dog off");
});
