// "Hidden" belongs to a puzzle, not to the page.

import { expect, test } from "vitest";
import { linkWithCases } from "../../../wasm/shared/link/cases.ts";
import { encodeLink } from "../../../wasm/shared/link/format.ts";
import { createPlayState } from "../../../web/src/modes/play/state.ts";
import { puzzleOf } from "../boards.ts";
import { makeProfile } from "../browsers.ts";
import { fragmentOf, visit } from "../visits.ts";

const HIDDEN = fragmentOf("S.D", 2, { hidden: true });
const idOf = ({ documents }) => documents.slots.maze.current.value.id;

test("it lasts through edits and a reload, but another maze shows its answer", async () => {
  const visitor = await visit(makeProfile(), HIDDEN);
  visitor.page.history.edit({ time: 4 });
  const { history, link } = await visitor.reload();
  expect(link.answerHidden.on).toBe(true);
  history.open(puzzleOf("SD", 1), "user");
  expect(link.fragment.value).toBe(fragmentOf("SD", 1));
});

test.each([
  ["Undo", ({ page }) => page.history.undo()],
  ["Back", ({ tab }) => tab.go(-1)],
  ["Recent", ({ page }, id) => page.documents.open(id)],
])("it comes back with its puzzle by %s", async (_, goBack) => {
  const visitor = await visit(makeProfile(), HIDDEN);
  const id = idOf(visitor.page);
  visitor.page.history.open(puzzleOf("SD", 1), "user");
  await goBack(visitor, id);
  expect(visitor.page.link.fragment.value).toBe(HIDDEN);
});

test("on a later visit, the hidden puzzle is still hidden, and the maze that was opened after it is not", async () => {
  const profile = makeProfile();
  const first = await visit(profile, HIDDEN);
  const id = idOf(first.page);
  first.page.history.open(puzzleOf("SD", 1), "user");
  await first.close();
  const { page } = await visit(profile);
  expect(page.link.fragment.value).toBe(fragmentOf("SD", 1));
  await page.documents.open(id);
  expect(page.link.fragment.value).toBe(HIDDEN);
});

test("another tab does not show the answer in this one, and an edit that is saved as a copy stays hidden", async () => {
  const first = await visit(makeProfile(), HIDDEN);
  const second = await first.duplicate();
  second.page.link.answerHidden.set(false);
  const id = idOf(first.page);
  first.page.history.edit({ time: 4 });
  expect(idOf(first.page)).not.toBe(id);
  expect([first, second].map(({ page }) => page.link.answerHidden.on)).toEqual([true, false]);
});

test("a hidden temporary puzzle leaves the user's maze as it was", async () => {
  const { page } = await visit(makeProfile(), fragmentOf("S.D", 2, { mode: "play" }));
  page.temporaryPuzzle.show(puzzleOf("SD", 1));
  page.link.answerHidden.set(true);
  page.link.setMode("worksheet");
  expect(page.link.fragment.value).toBe(fragmentOf("SD", 1, { mode: "worksheet", hidden: true }));
  page.link.setOptions({ count: "6" });
  expect(page.link.answerHidden.on).toBe(false);
  page.link.setOptions({ mode: "solve", count: undefined });
  expect(page.link.fragment.value).toBe(fragmentOf("S.D", 2));
});

test("a game that is left for a pasted program or input does not show its solution afterwards", async () => {
  for (const mode of ["code", "judge"]) {
    const { page } = await visit(makeProfile(), fragmentOf("S.D", 2, { mode: "play" }));
    createPlayState(page);
    page.link.setMode(mode);
    page.link.setMode("solve");
    expect(page.link.fragment.value, mode).toBe(HIDDEN);
  }
});

test("hidden cases stay hidden from case to case, and when one is taken to another mode", async () => {
  const { puzzle, options } = linkWithCases([puzzleOf("S.D", 2), puzzleOf("SD", 1)], 0);
  const { page } = await visit(makeProfile(), encodeLink({ puzzle, options: { ...options, hidden: true } }));
  for (const mode of ["solve", "judge"]) {
    page.link.setMode(mode);
    expect(page.link.answerHidden.on, mode).toBe(true);
  }
  page.history.open(puzzleOf("SD", 1), "preview");
  for (const mode of ["solve", "judge"]) {
    page.link.setMode(mode);
    expect(page.link.answerHidden.on, mode).toBe(true);
  }
  page.documents.slots.cases.open({ input: "1 2 3\nSD\n", userOutput: "" }, "user");
  expect(page.link.answerHidden.on).toBe(false);
});

test("a maze that the second release saved as hidden opens hidden, in its mode", async () => {
  const profile = makeProfile();
  const saved = {
    id: "a",
    kind: "maze",
    own: true,
    savedAt: 1,
    view: { m: "p", h: "1" },
    fields: { puzzle: "1-2-0-1-b0" },
  };
  profile.store.set("document.a", JSON.stringify(saved));
  const { page } = await visit(profile);
  expect(page.link.options.value).toEqual({ mode: "play", hidden: true });
});
