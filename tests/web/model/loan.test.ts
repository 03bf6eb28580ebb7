import { expect, test } from "vitest";
import { puzzleOf } from "../boards.ts";
import { makeProfile, Tab } from "../browsers.ts";
import { makePage } from "../pages.ts";

const [own, borrowed] = [puzzleOf("S.D", 2), puzzleOf("S./.D", 2)];

async function lending(tab = new Tab(makeProfile())) {
  const page = await makePage({ tab, solver: false });
  page.history.edit(own);
  page.link.setOption("m", "w");
  page.loan.borrow(borrowed, { h: "1" });
  return page;
}

test("leaving the mode brings back the maze and the options, and leaves no step to undo or redo", async () => {
  const { history, link, loan } = await lending();
  loan.borrow({ ...borrowed, time: 4 }, { r: "0" });
  link.setOption("m");
  expect([history.puzzle.value, link.options.value, history.canRedo.value]).toEqual([own, {}, false]);
  history.undo();
  expect(history.puzzle.value.time).toBe(15);
});

test("a loan lasts through a reload, and the maze that comes back is the same document", async () => {
  const tab = new Tab(makeProfile());
  await lending(tab);
  const { history, link, documents } = await makePage({ tab, solver: false });
  expect(history.puzzle.value).toEqual(borrowed);
  link.setOption("m");
  expect(history.puzzle.value).toEqual(own);
  expect((await documents.list()).map(({ id }) => id)).toEqual([documents.slots.maze.current.value.id]);
});

test("a borrowed puzzle that the user has edited stays, and the lent one is still saved", async () => {
  const { history, link, documents } = await lending();
  history.edit({ time: 6 });
  link.setOption("m");
  expect(history.puzzle.value).toEqual({ ...borrowed, time: 6 });
  expect(await documents.list()).toHaveLength(2);
});
