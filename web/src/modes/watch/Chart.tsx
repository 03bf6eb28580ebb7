import type { JSX } from "preact";
import type { Total } from "#engine";
import { number } from "../../lib/language.ts";
import { isFinal } from "../../worker/jobs/replay.ts";
import { text } from "./messages.ts";
import { LADDER, RULES } from "./rules.ts";
import { rules, setRules } from "./state.ts";
import { totals } from "./totals.ts";

/** One node still has a bar. */
const lengthOf = (nodes: number): number => Math.log10(nodes) + 0.1;

function amountOf(total: Total | undefined): string {
  if (!total) return "…";
  if (total.capped) return `> ${number(total.nodes)}`;
  return isFinal(total) ? number(total.nodes) : `${number(total.nodes)}…`;
}

/** The nodes visited as each rule is added. A bar is also a button that chooses its rules. */
export function Chart(): JSX.Element {
  const runs = LADDER.map((set) => totals.value[set]);
  const longest = lengthOf(Math.max(10, ...runs.map((total) => total?.nodes ?? 1)));
  const shareOf = (total?: Total): number => (total?.capped ? 1 : total ? lengthOf(total.nodes) / longest : 0);
  return (
    <section class="card chart">
      <div class="row spread">
        <h2>{text.chart}</h2>
        <span class="quiet">{text.logScale}</span>
      </div>
      <ol>
        {LADDER.map((set, count) => {
          const [total, rule] = [runs[count], RULES[count - 1]];
          return (
            <li key={set}>
              <button type="button" aria-current={set === rules.value} onClick={() => setRules(set)}>
                <span>{rule ? `+ ${text[rule]}` : text.none}</span> <span class="amount">{amountOf(total)}</span>
                <span class="bar" data-capped={total?.capped} style={{ "--share": shareOf(total) }} />
              </button>
            </li>
          );
        })}
      </ol>
      {runs.some((total) => total?.capped) && <p class="quiet">{text.cappedBars}</p>}
    </section>
  );
}
