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

/** Drops files, each `[name, text or bytes]`, on an element. */
export async function dropOn(target, ...files) {
  const dataTransfer = await target.page().evaluateHandle(
    (given) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The titles of the user's own documents in Recent, the latest first. */
export async function recentTitles(page) {
  await button(page, "Recent").click();
  const rows = page.getByRole("list", { name: "Your work" }).getByRole("button", { name: /^Delete / });
  await rows.first().waitFor();
  const labels = await rows.evaluateAll((all) => all.map((each) => each.ariaLabel.replace("Delete ", "")));
  await page.keyboard.press("Escape");
  return labels;
}
