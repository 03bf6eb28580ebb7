// Editing never destroys text. Each test types key by key, since the faults lay between two keys.
import { expect, test } from "vitest";
import { button, clipboard, expectBoard, expectValue, field } from "./chromium.ts";
import { dropOn, openJudge, pasteInto, recentTitles, selection } from "./judge.ts";

const ROWS = "\nS.X.\n..X.\n...D";
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test("an error selects its line once, and what is typed next stays", async () => {
  const page = await openJudge("");
  await pasteInto(page, field(page, "Judge input"), `3 4${ROWS}`);
  const showError = async () => {
    await page.getByRole("button", { name: /^Line 1: T is missing/ }).click();
    await expect.poll(() => selection(page)).toMatchObject({ text: "3 4" });
  };
  await showError();
  await page.keyboard.type("3 4 5", { delay: 30 });
  await expectValue(page, "Judge input").toBe(`3 4 5${ROWS}`);

  // The text returns to what it was at the click, while the user is on another line.
  await press(page, "Backspace", "Backspace");
  await showError();
  await press(page, "ControlOrMeta+End", "x", "Backspace", "Enter", "0");
  await expectValue(page, "Judge input").toBe(`3 4${ROWS}\n0`);
});

test("in a long text, select-all means all: to copy, delete, undo, type over and cut", async () => {
  const page = await openJudge("");
  const [input, answers] = ["1 2 1\nSD\n".repeat(5000), "YES\n".repeat(5000)];
  const expectCopied = (text) => expect.poll(async () => (await clipboard(page)) === text).toBe(true);
  const allAnswered = () => page.getByRole("heading", { name: "5,000 cases", exact: true }).waitFor();
  await pasteInto(page, field(page, "Judge input"), input);
  await allAnswered();
  await field(page, "Judge output").focus();
  await press(page, "ControlOrMeta+A", "ControlOrMeta+C");
  await page.getByText("All 20 KB selected").waitFor();
  await expectCopied(answers);

  await field(page, "Judge input").focus();
  await press(page, "ControlOrMeta+A", "Delete");
  await page.getByText("Find the case that your program gets wrong").waitFor();
  await press(page, "ControlOrMeta+Z");
  await allAnswered();
  await press(page, "ControlOrMeta+A", "ControlOrMeta+X");
  await expectCopied(input);
  await expectValue(page, "Judge input").toBe("");
  await press(page, "ControlOrMeta+V");
  await allAnswered();
  await press(page, "ControlOrMeta+A");
  await page.keyboard.type("1 2 2\nSD");
  await expectValue(page, "Judge output").toBe("NO\n");
  expect(await recentTitles(page)).toEqual(["Cases · 1 case", "Cases · 5,000 cases"]);
});

test("a similar input pasted over the old has no output, and a replaced output is kept", async () => {
  const page = await openJudge("");
  await pasteInto(page, field(page, "Judge input"), `3 4 5${ROWS}`);
  await field(page, "Your output").pressSequentially("YES");
  await page.getByText("Your output is right").waitFor();
  await field(page, "Judge input").selectText();
  await pasteInto(page, field(page, "Judge input"), `3 4 6${ROWS}`);
  await expectValue(page, "Judge output").toBe("NO\n");
  await expectValue(page, "Your output").toBe("");
  await press(page, "ControlOrMeta+Z");
  await expectValue(page, "Your output").toBe("YES");
  await page.getByText("Your output is right").waitFor();

  await dropOn(field(page, "Your output"), ["out.txt", "NO\n"]);
  await page.getByText("Wrong on 1 of 1 case").waitFor();
  expect(await recentTitles(page)).toEqual(["Cases · 1 case · 1 wrong", "Cases · 1 case · all correct"]);
});

test("a file with CR LF stays one named document as it is typed in, and the board stays on its case", async () => {
  const page = await openJudge("");
  const files = [
    ["in.txt", "1 2 1\r\nSD\r\n2 2 4\r\nS.\r\n.D\r\n1 3 2\r\nS.D\r\n"],
    ["out.txt", "YES\r\nYES\r\nYES\r\n"],
  ];
  await dropOn(page.getByRole("main"), ...files);
  await expectBoard(page).toBe("S./.D");
  await page.reload();
  await expectBoard(page).toBe("S./.D");
  await page.getByRole("button", { name: "All 3" }).click();
  await page.getByRole("button", { name: /^3 YES/ }).click();
  await field(page, "Judge input").press("ControlOrMeta+End");
  await page.keyboard.type("0 0 0");
  await page.reload();
  await expectBoard(page).toBe("S.D");
  await page.getByText("Wrong on 1 of 3 cases").waitFor();

  await button(page, "Recent").click();
  await button(page, "Rename in.txt · 3 cases · 1 wrong").click();
  await page.keyboard.type("Week 3\n");
  await press(page, "Enter", "x", "Escape");
  await button(page, "Rename Week 3 · 3 cases · 1 wrong").waitFor();
  await page.reload();
  expect(await recentTitles(page)).toEqual(["Week 3 · 3 cases · 1 wrong"]);
});

test("a similar program pasted over another leaves both in Recent", async () => {
  const page = await openJudge("");
  const program = "#include <stdio.h>\r\nint main() {\r\n  return 0;\r\n}\r\n";
  await dropOn(page.getByRole("main"), ["first.c", program]);
  const editor = page.getByRole("textbox", { name: "Your code" });
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("// mine");
  await press(page, "ControlOrMeta+A");
  await pasteInto(page, editor, program.replace("0", "1"));
  await page.getByText("return 1").waitFor();
  expect(await recentTitles(page)).toEqual(["Program · 4 lines", "first.c · 5 lines"]);
});
