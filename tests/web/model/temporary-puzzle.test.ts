import { expect, test } from "vitest";
import { puzzleOf } from "../boards.ts";
import { makeProfile, Tab } from "../browsers.ts";
import { makePage } from "../pages.ts";

const [own, temporary] = [puzzleOf("S.D", 2), puzzleOf("S./.D", 2)];

async function replacing(tab = new Tab(makeProfile())) {
  const page = await makePage({ tab, solver: false });
  page.history.edit(own);
  page.link.setMode("watch");
  page.temporaryPuzzle.show(temporary, { chessboard: true });
  return page;
}

test("leaving the mode brings back the maze and the options, and leaves no step to undo or redo", async () => {
  const { history, link, temporaryPuzzle } = await replacing();
  temporaryPuzzle.show({ ...temporary, time: 4 }, { rules: "0" });
  link.setMode("solve");
  expect([history.puzzle.value, link.options.value, history.canRedo.value]).toEqual([own, {}, false]);
  history.undo();
  expect(history.puzzle.value.time).toBe(15);
});

test("a temporary puzzle lasts through a reload, and the maze that comes back is the same document", async () => {
  const tab = new Tab(makeProfile());
  await replacing(tab);
  const { history, link, documents } = await makePage({ tab, solver: false });
  expect(history.puzzle.value).toEqual(temporary);
  link.setMode("solve");
  expect(history.puzzle.value).toEqual(own);
  expect((await documents.list()).map(({ id }) => id)).toEqual([documents.slots.maze.current.value.id]);
});

test("a temporary puzzle that the user has edited stays, and the maze that it replaced is still saved", async () => {
  const { history, link, documents } = await replacing();
  history.edit({ time: 6 });
  link.setMode("solve");
  expect(history.puzzle.value).toEqual({ ...temporary, time: 6 });
  expect(await documents.list()).toHaveLength(2);
});

test("what the second release stored of a temporary puzzle still brings the maze back", async () => {
  const tab = new Tab(makeProfile());
  const first = await replacing(tab);
  const stored = {
    mode: "w",
    borrowed: first.documents.slots.maze.current.value.fields,
    lent: { id: "mine", origin: "user", fields: { puzzle: "1-2-0-1-b0" } },
    options: { h: "", r: "pm", l: "", b: "" },
  };
  first.tabStore.set("loan", JSON.stringify(stored));
  const { history, link } = await makePage({ tab, solver: false });
  link.setMode("solve");
  expect([history.puzzle.value, link.options.value]).toEqual([puzzleOf("SD", 0), { rules: "pm" }]);
});
