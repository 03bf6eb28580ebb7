// Finding a program's fault with the page alone.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import {
  button,
  clipboard,
  copyLink,
  expectAlert,
  expectBoard,
  expectStatus,
  expectValue,
  field,
  open,
  saved,
} from "./chromium.ts";
import { openJudge, pasteInto, selection } from "./judge.ts";

const CASES = ["1 2 1\nSD\n", "2 2 4\nS.\n.D\n", "1 3 2\nS.D\n"];

async function compare(output) {
  const page = await openJudge(`Sample Input\n${CASES.join("")}`);
  await field(page, "Your output").fill(output);
  return page;
}

const expectText = (page) => expect.poll(() => page.getByRole("main").textContent());

test("the first case that differs goes on the board, and can be copied alone or with those before it", async () => {
  const page = await compare("YES\nYES\nYES\n");
  await expectText(page).toMatch(/Wrong on 1 of 3 cases.*Only false YESes/);
  expect(await page.getByRole("listitem").count()).toBe(1);
  await page.getByRole("button", { name: /^2 NO you said YES/ }).waitFor();
  await expectBoard(page).toBe("S./.D");
  await expectStatus(page).toMatch(/^NO/);
  await button(page, "Copy this case alone").click();
  await expect.poll(() => clipboard(page)).toBe(`${CASES[1]}0 0 0\n`);
  await button(page, "Copy everything up to here").click();
  await expect.poll(() => clipboard(page)).toBe(`${CASES[0]}${CASES[1]}0 0 0\n`);

  await field(page, "Your output").fill("YES\nNO\nYES");
  await expectText(page).toContain("Your output is right on 3 cases");
});

test("an output that a walk through the door explains is put down to that alone", async () => {
  const page = await openJudge("2 3 3\nSD.\nXXX\n2 3 4\nS.D\nXX.\n2 2 3\nSD\nXX\n2 3 3\n.SD\nXXX\n");
  await field(page, "Your output").fill("YES\nYES\nNO\nNO\n");
  await expectText(page).toMatch(/Wrong on 2 of 4 cases.*a program that walks through D and comes back/);
});

test("a case that nobody chose gives the board back, and a chosen one stays until Undo", async () => {
  const page = await compare("NO\nYES\nYES\n");
  await expectBoard(page).toBe("SD");
  await button(page, "Draw and solve").click();
  await expectValue(page, "Time T").toBe("15");
  await button(page, "Judge input").click();
  await page.getByRole("button", { name: /^2 NO/ }).click();
  await expectText(page).toContain("right alone");
  await button(page, "Edit on the board").click();
  await expectValue(page, "Time T").toBe("4");
  await button(page, "Undo").click();
  await expectValue(page, "Time T").toBe("15");
});

test("what misaligns or only looks right comes first, as text, and leads to its line", async () => {
  const page = await compare("YES\nNo\nYES\u200B\n<img src=x>\nNO\n");
  await expectText(page).toMatch(/4 answers for 3 cases.*“No” must.*“YES‹U\+200B›”.*“<img src=x>”.*getchar/);
  await page.getByRole("button", { name: /^Your line 2/ }).click();
  await expect.poll(() => selection(page)).toMatchObject({ id: "your-output", text: "No" });
});

test("source code in either box is named as such, and not judged as an output", async () => {
  const source = '#include <cstdio>\nint main() { puts("YES"); }\n';
  const page = await compare(source);
  await expectValue(page, "Judge output").toBe("YES\nNO\nYES\n");
  await expectAlert(page).toContain("That is source code");
  await expectText(page).not.toContain("for 3 cases");
  await field(page, "Your output").fill("");
  await field(page, "Judge input").fill(source + CASES[0]);
  await expectValue(page, "Judge output").toBe("YES\n");
  await expectAlert(page).toBe("");
  await field(page, "Judge input").fill(source);
  await expectAlert(page).toContain("That is source code");
});

test("the two outputs scroll together, so that answers side by side belong to one case", async () => {
  const page = await openJudge(CASES[0].repeat(40));
  await expectValue(page, "Judge output").toBe("YES\n".repeat(40));
  const top = (name) => field(page, name).evaluate((box) => box.scrollTop);
  await field(page, "Your output").fill("YES\n".repeat(60));
  await field(page, "Judge output").evaluate((box) => box.scrollTo(0, 100));
  await expect.poll(() => top("Your output")).toBe(100);
  // The longer one can still reach its own end.
  const end = await field(page, "Your output").evaluate((box) => {
    box.scrollTo(0, box.scrollHeight);
    return box.scrollTop;
  });
  await expect.poll(() => top("Judge output")).toBeGreaterThan(500);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await top("Your output")).toBe(end);
});

test("an output of thousands of lines is compared in full, and laid out only in part", async () => {
  const page = await compare("");
  await pasteInto(page, field(page, "Your output"), "YES\n".repeat(4000));
  await expectText(page).toMatch(/Part of 16 KB.*4,000 answers for 3 cases/);
  await expectValue(page, "Your output").toBe("YES\n".repeat(1000));
});

test("generated tests are those of the command line, byte for byte", async () => {
  const page = await openJudge("");
  await button(page, "Generate tests").click();
  await field(page, "Seed").fill("7");
  await field(page, "CR LF").check();
  await field(page, "Trailing spaces").check();
  const tempter = (args, input) => execFileSync("build/launcher/tempter.js", args, { input, encoding: "utf8" });
  const input = tempter(["generate", "--seed=7", "--crlf", "--trailing-spaces"]);
  await expectValue(page, "Judge input").toBe(input.replaceAll("\r", ""));
  await expectValue(page, "Judge output").toBe(tempter([], input));
  expect(String((await saved(page, "Download in.txt")).bytes)).toBe(input);
  await expectText(page).toContain('freopen("in.txt", "r", stdin);');
});

test("a link carries the cases, and does not cost its reader their own text", async () => {
  const sender = await compare("");
  await expectValue(sender, "Judge output").toBe("YES\nNO\nYES\n");
  await copyLink(sender);
  const link = await clipboard(sender);
  const stranger = await open(link);
  await stranger.reload();
  await expectValue(stranger, "Judge input").toBe(`${CASES.join("")}0 0 0\n`);

  const reader = await openJudge("my own 1 2 1 SD");
  await reader.goto(link);
  await expectValue(reader, "Judge output").toBe("YES\nNO\nYES\n");
  await button(reader, "Bring back my text").click();
  await expectValue(reader, "Judge input").toBe("my own 1 2 1 SD");
  await expect.poll(() => reader.url()).not.toBe(link);
});
