import { expect, test } from "vitest";
import { encodeLink } from "../../../wasm/shared/link/format.ts";
import { createModeSwitcher, MODES } from "../../../web/src/app/modes.ts";
import { createJudgeState } from "../../../web/src/modes/judge/state.ts";
import { createPlayState } from "../../../web/src/modes/play/state.ts";
import { createWatchState } from "../../../web/src/modes/watch/state.ts";
import { puzzleOf } from "../boards.ts";
import { makePage } from "../pages.ts";

const soon = (read) => expect.poll(read, { timeout: 20_000 });
const verdictOn = (page) => soon(() => page.analyser.analysis.value.answer?.verdict);
const linkTo = (rows, time, options = {}) =>
  `https://school.test/#${encodeLink({ puzzle: puzzleOf(rows, time), options })}`;

test("two pages share no puzzle, answer, link, preference, notice or view", async () => {
  const [a, b] = [await makePage({ address: linkTo("S.D", 2) }), await makePage({ address: linkTo("S.D", 2) })];
  const untouched = b.link.fragment.value;
  a.history.edit({ time: 3 });
  a.link.answerHidden.toggle();
  a.language.choose("zh");
  a.theme.choose("dark");
  a.notices.show({ en: "English", zh: "中文" }, (text) => text);
  a.viewport.cursor.value = 2;

  await verdictOn(a).toBe("NO");
  await verdictOn(b).toBe("YES");
  const stateOf = ({ history, link, language, theme, notices, viewport }) => [
    history.canUndo.value,
    link.answerHidden.on,
    language.value,
    theme.value,
    notices.current.value?.(language.value),
    viewport.cursor.value,
  ];
  expect(stateOf(a)).toEqual([true, true, "zh", "dark", "中文", 2]);
  expect(stateOf(b)).toEqual([false, false, "en", "light", undefined, 0]);
  expect(b.link.fragment.value).toBe(untouched);
});

test("two pages share no game, replay or judge input", async () => {
  const open = async () => {
    const page = await makePage({ address: linkTo("S../..D", 5) });
    const modes = { play: createPlayState(page), watch: createWatchState(page), judging: createJudgeState(page) };
    return { page, ...modes };
  };
  const [a, b] = [await open(), await open()];
  a.play.game.queueMoves(() => "DR");
  b.play.game.queueMoves(() => "R");
  a.watch.player.goTo(3);
  b.watch.player.goTo(1);
  a.page.judgeTexts.editInput("1 2 1\nSD\n");
  b.page.judgeTexts.editInput("1 2 3\nSD\n");

  const stateOf = ({ play, watch, judging }) => [
    play.game.position.value.moves,
    watch.player.step.value,
    judging.judge.output.value,
  ];
  await soon(() => stateOf(a)).toEqual(["DR", 3, "YES\n"]);
  await soon(() => stateOf(b)).toEqual(["R", 1, "NO\n"]);
});

test("each mode is made once, when it is first opened", async () => {
  const switcher = createModeSwitcher(await makePage());
  const made = [];
  for (const entry of MODES) {
    switcher.open(entry);
    await soon(() => switcher.mode.value).toHaveProperty("View");
    made.push(switcher.mode.value);
  }
  for (const [index, entry] of MODES.entries()) {
    switcher.open(entry);
    expect(switcher.mode.value).toBe(made[index]);
  }
  expect(new Set(made).size).toBe(MODES.length);
});
