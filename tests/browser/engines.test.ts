// The main flows in the other two browser engines.
import { By, until } from "selenium-webdriver";
import { expect, test } from "vitest";
import { linkTo, site } from "./site.ts";
import { otherBrowsers } from "./webdriver.ts";

test.for(otherBrowsers)("$name loads, edits, reads judge input and follows links", async (browser, context) => {
  const lack = `needs ${browser.missing.join(" and ")} on the PATH`;
  if (browser.missing.length > 0 && process.env.CI !== "true") context.skip(lack);
  expect(browser.missing, lack).toEqual([]);

  const { driver, close } = await browser.start();
  context.onTestFinished(close);
  const find = (css) => driver.wait(until.elementLocated(By.css(css)), 20_000);
  const expectStatus = () => expect.poll(async () => (await find("[role=status]")).getText());
  await driver.manage().window().setRect({ width: 1280, height: 900 });

  await driver.get(site);
  await expectStatus().toMatch(/^YES/);

  await driver.executeScript("location.href = arguments[0]", linkTo("S.D/XXX", 2));
  await expectStatus().toContain("exactly 2 moves");
  await (await find("[aria-label^='Row 1, column 2']")).click();
  await expectStatus().toContain("Walls cut the dog off");
  await expect.poll(() => driver.getCurrentUrl()).toBe(linkTo("SXD/XXX", 2));
  await driver.navigate().refresh();
  await expectStatus().toContain("Walls cut the dog off");

  await driver.findElement(By.xpath("//button[.='Why is my code wrong?']")).click();
  await (await find("#judge-input")).sendKeys("1 3 2\nS.D\n1 3 3\nS.D\n0 0 0\n");
  await expect.poll(async () => (await find("#judge-output")).getProperty("value")).toBe("YES\nNO\n");
});
