import { button, field, open } from "./chromium.ts";

export async function openJudge(input) {
  const page = await open();
  await button(page, "Judge input").click();
  await field(page, "Judge input").fill(input);
  return page;
}

export async function pasteInto(page, target, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await target.focus();
  await page.keyboard.press("ControlOrMeta+V");
}

/** What is selected in the text box that has the focus. */
export const selection = (page) =>
  page.evaluate(() => {
    const { id, value = "", selectionStart, selectionEnd, scrollTop } = document.activeElement;
    return { id, text: value.slice(selectionStart, selectionEnd), scrolled: scrollTop > 0 };
  });
