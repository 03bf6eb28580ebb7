import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useText } from "../../lib/language.ts";
import type { Cases } from "../../model/cases.ts";
import { CaseRow } from "./CaseRow.tsx";
import { messages } from "./messages.ts";
import type { JudgeState } from "./state.ts";

/** The rows that are shown at first, and that "Show more" adds. More would slow each redraw of a long input. */
const PAGE = 100;

interface Props {
  state: JudgeState;
  cases: Cases;
  done: boolean;
  /** The indexes of the cases that the user's output gets wrong. */
  wrong: readonly number[];
}

/** Opens on the cases that need attention, if some do and the list is too long to show them at a glance. */
export function CaseList({ state, cases, done, wrong }: Props): JSX.Element {
  const text = useText(messages);
  const [pages, setPages] = useState(1);
  const [choice, setChoice] = useState<string>();
  const damaged = useMemo(() => (done ? cases.indexesOf("ERROR") : []), [cases, done]);
  const isWrong = useMemo(() => new Set(wrong), [wrong]);

  const all = { name: "all", label: text.all(cases.count), indexes: undefined };
  const filters = [
    { name: "wrong", label: text.wrong(wrong.length), indexes: wrong },
    { name: "damaged", label: text.damaged(damaged.length), indexes: damaged },
  ].filter(({ indexes }) => indexes.length > 0);
  const usual = wrong.length > 0 || cases.count > 5 ? filters[0] : undefined;
  const filter = [...filters, all].find(({ name }) => name === choice) ?? usual ?? all;

  const count = filter.indexes?.length ?? cases.count;
  const shown = Array.from({ length: Math.min(count, pages * PAGE) }, (_, place) => filter.indexes?.[place] ?? place);
  return (
    <>
      <div class="row spread">
        {filters.length === 0 ? (
          <h2>{text.answered(cases.count)}</h2>
        ) : (
          <div class="row">
            {[...filters, all].map(({ name, label }) => (
              <button
                key={name}
                type="button"
                class="small"
                aria-pressed={name === filter.name}
                onClick={() => setChoice(name)}
              >
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
      <ol class="cases" aria-label={text.cases}>
        {shown.map((index) => (
          <CaseRow key={index} state={state} cases={cases} index={index} wrong={isWrong.has(index)} />
        ))}
      </ol>
      {count > shown.length && (
        <button type="button" onClick={() => setPages(pages + 1)}>
          {text.showMore(count - shown.length)}
        </button>
      )}
    </>
  );
}
