// What tells documents apart in Recent, and when a document is made, copied or deleted.
import { describe, expect, test } from "vitest";
import { examples } from "../../../web/src/model/examples.ts";
import { createJudgeState } from "../../../web/src/modes/judge/state.ts";
import { makeProfile } from "../browsers.ts";
import { ownWork, settled, visit } from "../visits.ts";

const PROGRAM = "int main() {\n  int n = 1;\n  return 0;\n}\n";
const SIMILAR = PROGRAM.replace("1", "22");
const CASES = ["1 2 1\nSD\n", "2 2 4\nS.\n.D\n", "1 3 2\nS.D\n"];
const INPUT = CASES.join("");

/** Gives `edit` each text that the box holds while `keys` are typed between `before` and `after`. */
async function type(edit, before, keys, after = "") {
  for (let count = 1; count <= keys.length; count++) await edit(before + keys.slice(0, count) + after);
}
const sourcesOf = async (page) => (await ownWork(page)).map(({ source }) => source);
const openLabel = ({ documents }, kind) => documents.labelOf(documents.slots[kind].current.value.id);

describe("no copy is made", () => {
  test("by the first keystroke in a file with CR LF, which keeps its name", async () => {
    const { page } = await visit(makeProfile());
    const { code } = page.documents.slots;
    code.open({ source: PROGRAM.replaceAll("\n", "\r\n") }, "user", { label: { file: "a.c" } });
    await type((source) => code.edit({ source }), PROGRAM, "// ok");
    expect([await sourcesOf(page), openLabel(page, "code").file]).toEqual([[`${PROGRAM}// ok`], "a.c"]);
  });

  test("by a delete that is undone, which also brings the output back", async () => {
    const { page } = await visit(makeProfile());
    page.judgeTexts.editInput(INPUT);
    page.judgeTexts.editUserOutput("YES");
    page.judgeTexts.editInput("");
    expect(page.judgeTexts.userOutput.value).toBe("");
    page.judgeTexts.editInput(INPUT);
    await type(page.judgeTexts.editInput, INPUT, "0 0 0");
    expect(await ownWork(page)).toMatchObject([{ input: `${INPUT}0 0 0`, userOutput: "YES" }]);
  });

  test("by typing over a whole text, and undoing that", async () => {
    const { page } = await visit(makeProfile());
    const edit = (source) => page.documents.slots.code.edit({ source });
    edit(PROGRAM);
    await type(edit, "", "oops");
    edit(PROGRAM);
    expect(await sourcesOf(page)).toEqual([PROGRAM]);
  });
});

test("a similar program that is pasted over another leaves that one whole, through Undo and Redo", async () => {
  const { page } = await visit(makeProfile());
  const { code } = page.documents.slots;
  code.edit({ source: PROGRAM });
  code.open({ source: SIMILAR }, "user");
  expect(await sourcesOf(page)).toEqual([SIMILAR, PROGRAM]);
  code.edit({ source: PROGRAM });
  expect(await sourcesOf(page)).toEqual([PROGRAM]);
  code.edit({ source: SIMILAR });
  expect(await sourcesOf(page)).toEqual([SIMILAR, PROGRAM]);
});

test("typing a deleted input again, key by key, does not change the first one or bring its output", async () => {
  const { page } = await visit(makeProfile());
  page.judgeTexts.editInput(CASES[0]);
  page.judgeTexts.editUserOutput("YES");
  page.judgeTexts.editInput("");
  await type(page.judgeTexts.editInput, "", INPUT);
  expect(await ownWork(page)).toMatchObject([
    { input: INPUT, userOutput: "" },
    { input: CASES[0], userOutput: "YES" },
  ]);
});

test("a name and a verdict outlast a reload, go with a copy, and an edit dates the verdict", async () => {
  const first = await visit(makeProfile());
  const { documents } = first.page;
  documents.slots.code.open({ source: PROGRAM }, "user", { label: { file: "a.c" } });
  documents.slots.code.summarize({ verdict: "wrong_answer" });
  documents.rename(documents.slots.code.current.value.id, " Week 3 ");
  const label = { file: "a.c", name: "Week 3", summary: { verdict: "wrong_answer" } };
  expect(openLabel(await first.reload(), "code")).toEqual(label);
  const { page } = await first.duplicate();
  page.documents.slots.code.edit({ source: SIMILAR });
  expect(openLabel(page, "code")).toEqual({ ...label, summary: { ...label.summary, outdated: true } });
  expect(openLabel(first.page, "code")).toEqual(label);
});

describe("what is deleted stays deleted", () => {
  test("through the board's Undo and Redo, Back and a reload", async () => {
    const visitor = await visit(makeProfile());
    const { history, documents } = visitor.page;
    for (const time of [1, 2, 3]) history.edit({ time });
    await documents.delete((await documents.list())[0].id);
    for (const step of ["undo", "undo", "undo", "redo"]) history[step]();
    await visitor.tab.go(-1);
    expect(await (await visitor.reload()).documents.list()).toEqual([]);
  });

  test("when it is an example that was opened twice", async () => {
    const { page } = await visit(makeProfile());
    for (const example of [examples.gaps, examples.parity, examples.gaps]) page.history.open(example, "given");
    await page.documents.delete((await page.documents.list())[0].id);
    expect(await page.documents.list()).toHaveLength(1);
  });

  test("with its label, and is not offered back", async () => {
    const profile = makeProfile();
    const { page } = await visit(profile);
    page.judgeTexts.replaceInput(INPUT, "user", undefined, { label: { file: "in.txt" } });
    page.judgeTexts.replaceInput("", "given");
    const id = page.judgeTexts.replaced.value;
    const undo = await page.documents.delete(id);
    expect([page.judgeTexts.replaced.value, profile.store.keys("label.")]).toEqual(["", []]);
    await undo();
    expect(page.documents.labelOf(id).file).toBe("in.txt");
  });
});

describe("the case on the board", () => {
  async function judged(visitor) {
    const { page } = visitor;
    const { judge, selection } = createJudgeState(page);
    const compared = () => expect.poll(() => judge.comparison.value, { interval: 2 }).toBeDefined();
    const editInput = async (text) => {
      page.judgeTexts.editInput(text);
      await expect.poll(() => judge.judging.value.status, { interval: 2 }).toBe("done");
    };
    await compared();
    return { selection, editInput, compared };
  }
  async function start() {
    const visitor = await visit(makeProfile(), "", { solver: true });
    visitor.page.judgeTexts.editInput(INPUT);
    visitor.page.judgeTexts.editUserOutput("YES\nYES\nYES\n");
    return visitor;
  }

  test("is the first wrong one after a reload and an edit, which Recent counts", async () => {
    const visitor = await start();
    await visitor.reload();
    const { selection, editInput, compared } = await judged(visitor);
    expect(selection.chosen.value.index).toBe(1);
    await type(editInput, INPUT, "0 0 0");
    await compared();
    expect([selection.chosen.value.index, openLabel(visitor.page, "cases").summary]).toEqual([
      1,
      { cases: 3, wrong: 1 },
    ]);
  });

  test("is the chosen one after a reload, an edit of either text, and a new case above it", async () => {
    const visitor = await start();
    (await judged(visitor)).selection.select(2);
    await visitor.reload();
    const { selection, editInput, compared } = await judged(visitor);
    await type(visitor.page.judgeTexts.editUserOutput, "YES\nYES\nYES\n", "NO");
    await compared();
    expect(selection.chosen.value.index).toBe(2);
    await type(editInput, "", "1 2 3\nDS\n", INPUT);
    await settled();
    expect(selection.chosen.value).toMatchObject({ index: 3, puzzle: { time: 2 } });
  });
});
