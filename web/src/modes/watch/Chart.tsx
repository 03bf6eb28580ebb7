import type { JSX } from "preact";
import type { Total } from "#engine";
import { useLanguage, useText } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import { isFinal } from "../../model/search.ts";
import { messages } from "./messages.ts";
import { CUMULATIVE_SETS } from "./rule-sets.ts";
import { RULE_NAMES, RULES } from "./rules/table.ts";
import type { WatchState } from "./state.ts";

/** One node still has a bar. */
const lengthOf = (nodes: number): number => Math.log10(nodes) + 0.1;

function amountOf(total: Total | undefined): string {
  if (!total) return "…";
  if (total.capped) return `> ${number(total.nodes)}`;
  return isFinal(total) ? number(total.nodes) : `${number(total.nodes)}…`;
}

/** The nodes visited as each rule is added. */
export function Chart({ state: { rules, totals } }: { state: WatchState }): JSX.Element {
  const text = useText(messages);
  const language = useLanguage();
  const runs = CUMULATIVE_SETS.map((set) => totals.byRules.value[set]);
  const longest = lengthOf(Math.max(10, ...runs.map((total) => total?.nodes ?? 1)));
  const fractionOf = (total?: Total): number => (total?.capped ? 1 : total ? lengthOf(total.nodes) / longest : 0);
  return (
    <details class="chart">
      <summary>{text.chart}</summary>
      <ol>
        {CUMULATIVE_SETS.map((set, count) => {
          const [total, rule] = [runs[count], RULE_NAMES[count - 1]];
          return (
            <li key={set} aria-current={set === rules.value}>
              <span>{rule ? `+ ${RULES[rule][language].name}` : text.none}</span>{" "}
              <span class="amount">{amountOf(total)}</span>
              <span class="bar" data-capped={total?.capped} style={{ "--fraction": fractionOf(total) }} />
            </li>
          );
        })}
      </ol>
      <p class="quiet">
        {text.logScale} {runs.some((total) => total?.capped) && text.cappedBars}
      </p>
    </details>
  );
}
