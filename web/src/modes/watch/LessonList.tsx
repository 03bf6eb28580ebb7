import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLanguage, useText } from "../../lib/language.ts";
import { sameBoard } from "../../model/puzzle.ts";
import { isOver, type Rule } from "../../model/search.ts";
import { usePage } from "../../views/page.ts";
import { messages } from "./messages.ts";
import { bitOf, firstRules, type RuleSet } from "./rule-sets.ts";
import { RULE_NAMES, RULES } from "./rules.ts";
import type { WatchState } from "./state.ts";

const rulesBefore = (rule: Rule): RuleSet => firstRules(RULE_NAMES.indexOf(rule));

/** A lesson is open whenever its puzzle is on the board, so a link to the puzzle is a link to the lesson. */
export function LessonList({ state }: { state: WatchState }): JSX.Element {
  const text = useText(messages);
  const language = useLanguage();
  const { history, link } = usePage();
  const { board, time } = history;
  const openLesson = (rule: Rule): void =>
    batch(() => {
      state.setRules(rulesBefore(rule));
      history.open(RULES[rule].lessonPuzzle, "given");
    });
  const open = RULE_NAMES.find(
    (rule) => RULES[rule].lessonPuzzle.time === time.value && sameBoard(RULES[rule].lessonPuzzle.board, board.value),
  );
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
        {RULE_NAMES.map((rule, index) => (
          <option key={rule} value={rule}>
            {text.lessonTitle(index + 1, RULES[rule][language].name)}
          </option>
        ))}
      </select>
      {open && !link.answerHidden.on && <Lesson state={state} rule={open} />}
    </section>
  );
}

function Lesson({ state: { rules, setRules, totals }, rule }: { state: WatchState; rule: Rule }): JSX.Element {
  const text = useText(messages);
  const language = useLanguage();
  const choices = [
    { set: rulesBefore(rule), name: text.without },
    { set: rulesBefore(rule) | bitOf(rule), name: text.with },
  ];
  return (
    <>
      <p>{RULES[rule][language].lesson}</p>
      <div class="presets">
        {choices.map(({ set, name }) => {
          const total = totals.byRules.value[set];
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
