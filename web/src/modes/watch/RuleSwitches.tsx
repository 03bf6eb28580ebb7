import type { JSX } from "preact";
import { useLanguage, useText } from "../../lib/language.ts";
import type { Rule } from "../../model/search.ts";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { messages } from "./messages.ts";
import { bitOf } from "./rule-sets.ts";
import { RULE_NAMES, RULES } from "./rules/table.ts";
import type { WatchState } from "./state.ts";

export function RuleSwitches({ state }: { state: WatchState }): JSX.Element {
  const text = useText(messages);
  return (
    <section class="switches" aria-label={text.rules}>
      {RULE_NAMES.map((rule) => (
        <RuleSwitch key={rule} state={state} rule={rule} />
      ))}
    </section>
  );
}

function RuleSwitch({ state: { rules, setRules, replay }, rule }: { state: WatchState; rule: Rule }): JSX.Element {
  const text = useText(messages);
  const { name, meaning } = RULES[rule][useLanguage()];
  const on = (rules.value & bitOf(rule)) !== 0;
  const id = `rule-${rule}`;
  return (
    <label title={meaning}>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        aria-labelledby={id}
        aria-describedby={`${id}-means`}
        onChange={() => setRules(rules.value ^ bitOf(rule))}
      />
      <span id={id}>{name}</span>
      <small>{on && <Spoiler>{text.cuts(replay.frame.value?.cuts[rule] ?? 0)}</Spoiler>}</small>
      <span id={`${id}-means`} hidden>
        {meaning}
      </span>
    </label>
  );
}
