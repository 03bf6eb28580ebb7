import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { answerHidden } from "../../model/link/state.ts";
import { sameBoard } from "../../model/puzzle.ts";
import { board, puzzleHistory, time } from "../../model/store.ts";
import { isOver } from "../../worker/jobs/replay.ts";
import { lessons } from "./lessons.ts";
import { text } from "./messages.ts";
import { bitOf, firstRules, RULES, type Rule } from "./rules.ts";
import { rules, setRules } from "./state.ts";
import { totals } from "./totals.ts";

const rulesBefore = (rule: Rule): number => firstRules(RULES.indexOf(rule));

function openLesson(rule: Rule): void {
  batch(() => {
    puzzleHistory.edit(lessons[rule]);
    setRules(rulesBefore(rule));
  });
}

/** A lesson is open whenever its puzzle is on the board, so a link to the puzzle is a link to the lesson. */
export function LessonList(): JSX.Element {
  const open = RULES.find((rule) => lessons[rule].time === time.value && sameBoard(lessons[rule].board, board.value));
  return (
    <section class="stack lessons" aria-label={text.lessons}>
      <select
        aria-label={text.lesson}
        value={open ?? ""}
        onChange={(event) => openLesson(event.currentTarget.value as Rule)}
      >
        <option value="" disabled>
          {text.lessons}
        </option>
        {RULES.map((rule, index) => (
          <option key={rule} value={rule}>
            {text.lessonTitle(index + 1, text[rule])}
          </option>
        ))}
      </select>
      {open && !answerHidden.on && <Lesson rule={open} />}
    </section>
  );
}

function Lesson({ rule }: { rule: Rule }): JSX.Element {
  const choices = [
    { set: rulesBefore(rule), name: text.without },
    { set: rulesBefore(rule) | bitOf(rule), name: text.with },
  ];
  return (
    <>
      <p>{text[`${rule}Lesson`]}</p>
      <div class="presets">
        {choices.map(({ set, name }) => {
          const total = totals.value[set];
          return (
            <button
              key={set}
              type="button"
              class="small"
              aria-pressed={rules.value === set}
              onClick={() => setRules(set)}
            >
              {name(total && isOver(total) ? text.nodes(total.nodes, false) : "…")}
            </button>
          );
        })}
      </div>
    </>
  );
}
