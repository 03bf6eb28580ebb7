// The course of Watch, on whole pages in Node.
import { expect, test, vi } from "vitest";
import { encodeLink } from "../../../wasm/shared/link/format.ts";
import { LESSONS, STAGES } from "../../../web/src/modes/watch/course.ts";
import { createWatchState } from "../../../web/src/modes/watch/state.ts";
import { makeProfile } from "../browsers.ts";
import { fragmentOf, visit } from "../visits.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));

async function watching(fragment, solver = false) {
  const visitor = await visit(makeProfile(), fragment, { solver });
  visitor.page.link.setMode("watch");
  return { visitor, page: visitor.page, ...createWatchState(visitor.page) };
}

test.each(STAGES)(
  "each lesson, shared hidden from the stage %s, opens at Predict and keeps the guess",
  async (stage) => {
    for (const lesson of LESSONS) {
      const teacher = await watching();
      teacher.course.open(lesson);
      teacher.course.goTo(stage);
      expect(teacher.course.stage.value).toBe(stage);
      const options = { ...teacher.page.link.options.value, hidden: true };

      const { course, rules, page } = await watching(
        encodeLink({ puzzle: teacher.page.history.puzzle.value, options }),
      );
      expect([course.stage.value, rules.value]).toEqual(["predict", lesson.before]);
      course.predict("YES");
      expect([course.stage.value, course.guess.value]).toEqual([stage === "otherTime" ? stage : "without", "YES"]);
      page.history.edit({ time: 1 });
      expect(course.guess.value).toBeUndefined();
    }
  },
);

test("the first lesson goes on where it was left, after a visit to another mode and a reload", async () => {
  const { course, page, visitor } = await watching();
  course.showFirst();
  course.predict("NO");
  course.goTo("with");
  page.link.setMode("code");
  expect(page.link.options.value).toEqual({ mode: "code" });

  const reloaded = await visitor.reload();
  reloaded.link.setMode("watch");
  const again = createWatchState(reloaded).course;
  again.showFirst();
  expect([again.lesson.value.id, again.stage.value]).toEqual(["parity", "with"]);
});

test.each([
  [true, 1],
  [false, 4],
])("with hidden = %s, a step back from the end shows a path of %i cells", async (hidden, cells) => {
  const { page, player, replay } = await watching(fragmentOf("S.D/...", 4, { hidden, rules: "0" }), true);
  player.skipToEnd();
  await vi.waitUntil(() => player.atEnd.value && player.motion.value === "paused", { timeout: 20_000 });
  player.stepBy(-1);
  page.link.answerHidden.set(false);
  await expect.poll(() => replay.frame.value.path, { timeout: 20_000 }).toHaveLength(cells);
});
