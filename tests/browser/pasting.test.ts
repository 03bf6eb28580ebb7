// Judge input as people really bring it: in the wrong box, from a console, very long, or with a fault to fix.
import { expect, test } from "vitest";
import { bottomOfMain, button, expectAlert, expectBoard, expectValue, field, open } from "./chromium.ts";
import { openJudge, pasteInto, selection } from "./judge.ts";
import { linkTo } from "./site.ts";

const INPUT = "1 2 1\nSD\n2 2 4\nS.\n.D\n0 0 0\n";

test("the first screen leads to an empty box, with no board", async () => {
  const page = await open();
  await button(page, "Judge input").click();
  await expectValue(page, "Judge input").toBe("");
  expect(await page.getByRole("grid").count()).toBe(0);
});

test("the board is the chosen case as it now reads, and the diagnosis needs no scrolling", async () => {
  const page = await openJudge(INPUT);
  await page.setViewportSize({ width: 1280, height: 720 });
  await field(page, "Your output").fill("YES\nYES\n");
  await expectBoard(page).toBe("S./.D");
  expect(await bottomOfMain(page)).toBeLessThanOrEqual(720);
  await field(page, "Judge input").evaluate((box, at) => box.setSelectionRange(at, at + 1), INPUT.indexOf("."));
  await field(page, "Judge input").press("X");
  await expectBoard(page).toBe("SX/.D");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("?");
  await page.getByText("Case 2 cannot be read").waitFor();
  await expectBoard(page).toBe("");
  await button(page, "Share").click();
  await expectAlert(page).toContain("A link cannot carry a case that is unreadable");
});

test("an input and an output in each other's box are swapped", async () => {
  const page = await openJudge("YES\nYES\n");
  await field(page, "Your output").fill(INPUT);
  await button(page, "Move it to “Judge input”").waitFor();
  await button(page, "Move it to “Your output”").click();
  await expectValue(page, "Judge input").toBe(INPUT);
  await expectValue(page, "Your output").toBe("YES\nYES\n");
});

test("a text in the wrong box is moved, and the box gets its own back", async () => {
  const page = await openJudge(INPUT);
  await expectValue(page, "Judge output").toBe("YES\nNO\n");
  await field(page, "Judge input").fill("YES\nYES\n");
  await button(page, "Move it to “Your output”").click();
  await expectValue(page, "Judge input").toBe(INPUT);
  await page.getByText("Wrong on 1 of 2 cases").waitFor();

  await field(page, "Your output").fill("1 3 2\nS.D\n");
  await button(page, "Move it to “Judge input”").click();
  await expectValue(page, "Judge output").toBe("YES\n");

  await field(page, "Your output").fill("bash: ./a.out: No such file or directory");
  await expectAlert(page).toContain("the program did not run");
  await field(page, "Your output").fill(linkTo("SX/.D", 2));
  await button(page, "Open the link").click();
  await expectBoard(page).toBe("SX/.D");
});

test("a console copied whole is no format fault", async () => {
  const page = await openJudge(INPUT);
  const footer = `\n${"-".repeat(32)}\nProcess exited after 3.2 seconds with return value 0\n`;
  await field(page, "Your output").fill(`1 2 1\nSD\nYES\n2 2 4\nS.\n.D\nNO\n0 0 0\n${footer}`);
  await page.getByText("Your output is right on 2 cases").waitFor();
  await page.getByText("Skipped as the console’s own").waitFor();
});

test("a bad row in a long input is fixed in place, by pasting and by typing", async () => {
  const page = await openJudge("");
  const half = "1 2 1\nSD\n".repeat(900);
  await pasteInto(page, field(page, "Judge input"), `${half}1 3 2\nS?D\n${half}`);
  await page.getByRole("button", { name: /^Line 1,802/ }).click();
  await expect.poll(() => selection(page)).toMatchObject({ text: "S?D" });
  await pasteInto(page, field(page, "Judge input"), "S.");
  await page.keyboard.type("D");
  await page.getByRole("heading", { name: "1,801 cases" }).waitFor();
  await expectValue(page, "Judge output").toBe("YES\n".repeat(1801));
});

test("if the rest of the solver cannot be fetched, the board and Share go on working", async () => {
  const page = await open(linkTo("S.D", 2));
  await button(page, "Judge input").click();
  await field(page, "Judge input").waitFor();
  await page.context().route("**/assets/{engine,Other}*", (route) => route.abort());
  await field(page, "Judge input").fill(INPUT);
  await expectAlert(page).toContain("could not be loaded");
  await button(page, "Draw and solve").click();
  await button(page, "Share").click();
  await expectValue(page, "Link").toBe(linkTo("S.D", 2));
  await page.keyboard.press("Escape");
  await page.context().unrouteAll();
  await button(page, "Judge input").click();
  await button(page, "Try again").click();
  await expectValue(page, "Judge output").toBe("YES\nNO\n");
});
