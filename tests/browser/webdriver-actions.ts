// Actions that wait for the page, as Playwright's do and WebDriver's do not.
import { By, error } from "selenium-webdriver";
import { expect } from "vitest";

/** WebDriver does nothing, and throws one of these, while the page is still drawing an element or has replaced it. */
const TOO_EARLY = [
  error.NoSuchElementError,
  error.StaleElementReferenceError,
  error.ElementNotInteractableError,
  error.ElementClickInterceptedError,
];

async function whenReady(driver, xpath, act) {
  let failure = null;
  const settled = async () => {
    try {
      await act(await driver.findElement(By.xpath(xpath)));
    } catch (thrown) {
      if (TOO_EARLY.some((kind) => thrown instanceof kind)) throw thrown;
      failure = thrown;
    }
    return true;
  };
  await expect.poll(settled, { message: xpath }).toBe(true);
  if (failure) throw failure;
}

export const click = (driver, xpath) => whenReady(driver, xpath, (element) => element.click());
export const sendKeys = (driver, xpath, text) => whenReady(driver, xpath, (element) => element.sendKeys(text));

/** Ends only once the old page has gone, so that no later action lands on it. */
export async function reload(driver) {
  await driver.executeScript("window.isOld = true");
  await driver.navigate().refresh();
  await expect.poll(() => driver.executeScript("return !window.isOld")).toBe(true);
}
