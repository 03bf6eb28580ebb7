// The ways in which work could be lost. Each runs in all three browser engines, given a user with a new, blank tab.

import { expect } from "vitest";
import { linkWithCases } from "../../wasm/shared/link/cases.ts";
import { encodeLink } from "../../wasm/shared/link/format.ts";
import { puzzleOf } from "../web/boards.ts";
import { linkTo, site } from "./site.ts";

export const [SOLVE, JUDGE, WATCH, PLAY] = ["Draw and solve", "Judge input", "Watch the search", "Play"];
export const [INPUT, OUTPUT] = ["Judge input", "Your output"];
const MINE = "1 3 2\nS.D\n";
const DRAWN = "SX./..D";
const LINKED = "1 2 7\nDS\n0 0 0\n";
export const linkToCases = (time = 7) => `${site}#${encodeLink(linkWithCases([puzzleOf("DS", time)], 0))}`;

export async function draw(user) {
  await user.goto(linkTo("S../..D", 3));
  await user.clickCell(1, 2);
  await user.expectBoard().toBe(DRAWN);
}

export async function typeCases(user) {
  await user.goto(site);
  await user.press(JUDGE);
  await user.type(INPUT, MINE);
}

export async function generate(user) {
  const before = await user.value(INPUT);
  await user.press("Generate tests");
  await user.expectValue(INPUT).not.toBe(before);
  return user.value(INPUT);
}

const afterDrawing = (mode, act) => async (user) => {
  await draw(user);
  await user.press(mode);
  await act(user);
  await user.expectBoard().not.toBe(DRAWN);
  const other = await user.board();
  await user.reload();
  await user.expectBoard().toBe(other);
  await user.go(-1);
  await user.expectBoard().toBe(DRAWN);
  await user.go(1);
  await user.expectBoard().toBe(other);
  await user.openRecent();
  await user.expectBoard().toBe(DRAWN);
};

const afterMore = (act) =>
  afterDrawing(SOLVE, async (user) => {
    await user.press("More");
    await act(user);
  });

const afterLink = (act) => async (user) => {
  await typeCases(user);
  await user.follow(linkToCases());
  await user.expectValue(INPUT).toBe(LINKED);
  await act(user);
  await user.expectValue(INPUT).not.toBe(LINKED);
  await user.reload();
  const oldest = await user.listRecent();
  await user.press("Close");
  await user.openRecent(oldest);
  await user.expectValue(INPUT).toBe(MINE);
};

export const scenarios = {
  "a maze outlasts a lesson": afterDrawing(WATCH, (user) => user.choose("Lesson", "parity")),
  "a maze outlasts a new puzzle": afterDrawing(PLAY, async (user) => {
    await user.press("Play my own maze");
    await user.expectBoard().toBe(DRAWN);
    await user.press("New puzzle");
  }),
  "a maze outlasts an example": afterMore((user) => user.choose("Examples", "gaps")),
  "a maze outlasts Clear": afterMore((user) => user.press("Clear")),
  "a maze outlasts Random": afterMore((user) => user.press("Random")),
  "a maze outlasts a link": afterDrawing(SOLVE, (user) => user.follow(linkTo("S.D", 2))),

  "cases outlast a link and Enter": afterLink((user) => user.type(INPUT, "\n")),
  "cases outlast a link and Clear": afterLink((user) => user.press("Clear")),
  "cases outlast a link and Generate tests": afterLink(generate),

  async "an output beside a link's cases outlasts a reload"(user) {
    await user.goto(linkToCases());
    await user.paste(OUTPUT, "NO");
    await user.reload();
    await user.expectValue(OUTPUT).toBe("NO");
    await user.expectValue(INPUT).toBe(LINKED);
  },

  async "cases, and an output for generated tests, outlast Generate tests"(user) {
    await typeCases(user);
    const tests = await generate(user);
    await user.paste(OUTPUT, "YES");
    await generate(user);
    await user.expectValue(OUTPUT).toBe("");
    await user.go(-1);
    await user.expectValue(INPUT).toBe(tests);
    await user.expectValue(OUTPUT).toBe("YES");
    await user.go(-1);
    await user.expectValue(INPUT).toBe(MINE);
  },

  async "each tab keeps its own input and output"(a) {
    await typeCases(a);
    await a.type(OUTPUT, "YES");
    const b = await a.another();
    await b.expectValue(INPUT).toBe(MINE);
    await b.type(INPUT, "1 2 2\nSD\n");
    await b.type(OUTPUT, "\nNO");
    await a.reload();
    await a.expectValue(INPUT).toBe(MINE);
    await a.expectValue(OUTPUT).toBe("YES");
    await generate(a);
    await b.reload();
    await b.expectValue(INPUT).toBe(`${MINE}1 2 2\nSD\n`);
    await b.expectValue(OUTPUT).toBe("YES\nNO");
  },

  async "a returning visitor finds their latest work, and Back moves between modes"(user) {
    await draw(user);
    await user.goto(`${site}icon.svg`);
    await user.goto(site);
    await user.expectBoard().toBe(DRAWN);
    await user.press(WATCH);
    await user.press(PLAY);
    await user.go(-1);
    await user.expectMode().toBe(WATCH);
    await user.go(-1);
    await user.expectMode().toBe(SOLVE);
  },

  async "a long text outlasts a reload"(user) {
    const long = `${" ".repeat(150_000)}${MINE}`;
    await typeCases(user);
    await user.paste(INPUT, long);
    await user.expectValue("Judge output").toBe("YES\n");
    await user.reload();
    await expect.poll(async () => (await user.value(INPUT))?.length).toBe(long.length);
  },

  async "the last of many changes of T outlasts a reload"(user) {
    await user.goto(linkTo("S.D", 0));
    await user.expectValue("Time T").toBe("0");
    // Far faster than the address may change.
    await user.run(`const field = document.querySelector(".time-field input");
      for (let time = 1; time <= 150; time++) {
        field.value = time;
        field.dispatchEvent(new Event("input"));
      }`);
    await user.reload();
    await user.expectValue("Time T").toBe("150");
  },

  async "a game outlasts a reload, and a visit to another puzzle"(user) {
    await user.goto(linkTo("S../.D./...", 8, { mode: "play" }));
    await user.expectText().toContain("Walk the dog");
    await user.clickCell(1, 3);
    await user.expectText().toContain("Second 2: 6 moves");
    await user.reload();
    await user.expectText().toContain("Second 2: 6 moves");
    await user.press("New puzzle");
    await user.expectText().toContain("Walk the dog");
    await user.go(-1);
    await user.expectText().toContain("Second 2: 6 moves");
  },

  async "the generator's seed outlasts a reload"(user) {
    await typeCases(user);
    const earlier = [await generate(user), await generate(user)];
    await user.reload();
    await user.expectValue("Seed").toBe("2");
    await user.type(INPUT, "\n");
    await user.reload();
    await user.expectValue(INPUT).toBe(`${earlier[1]}\n`);
    expect(earlier).not.toContain(await generate(user));
    await user.expectValue("Seed").toBe("3");
  },

  async "the replay outlasts another mode and a reload"(user) {
    const expectStep = () => user.expectValue("Step of the search");
    await user.goto(linkTo("S../.../..D", 8, { mode: "watch" }));
    await user.expectText().toContain("The search starts");
    for (let step = 0; step < 3; step++) await user.press("Step forward");
    await user.expectText().toContain("Second 3");
    await user.press(SOLVE);
    await user.press(WATCH);
    await expectStep().toBe("3");
    await user.reload();
    await expectStep().toBe("3");
  },

  async "the first release's texts open, from both of its stores"(user) {
    await user.goto(`${site}icon.svg`);
    await user.run(
      `localStorage.setItem("tempter.v1.judge.input", "");
      localStorage.setItem("tempter.v1.judge.yours", "NO");
      const opening = indexedDB.open("tempter.v1");
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("texts", "readwrite");
        transaction.objectStore("texts").put(arguments[0], "judge.input");
        transaction.oncomplete = () => { opening.result.close(); window.stored = true; };
      };`,
      MINE,
    );
    await expect.poll(() => user.run("return window.stored")).toBe(true);
    await user.goto(site);
    await user.expectValue(INPUT).toBe(MINE);
    await user.reload();
    await user.expectValue(OUTPUT).toBe("NO");
    expect(await user.listRecent()).toBe(1);
  },
};
