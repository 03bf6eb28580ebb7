import type { JSX } from "preact";
import { useLanguage, useText } from "../../lib/language.ts";
import type { Rule } from "../../model/search.ts";
import { messages } from "./messages.ts";
import { bitOf, PRESETS } from "./rule-sets.ts";
import { RULE_NAMES, RULES } from "./rules.ts";
import type { WatchState } from "./state.ts";

export function RuleSwitches({ state }: { state: WatchState }): JSX.Element {
  const text = useText(messages);
  const { rules, setRules } = state;
  const presets = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
  return (
    <section class="stack rule-switches" aria-label={text.rules}>
      <div class="presets">
        {presets.map((name) => (
          <button
            key={name}
            type="button"
            class="small"
            aria-pressed={rules.value === PRESETS[name]}
            onClick={() => setRules(PRESETS[name])}
          >
            {text[name]}
          </button>
        ))}
      </div>
      <div class="switches">
        {RULE_NAMES.map((rule) => (
          <RuleSwitch key={rule} state={state} rule={rule} />
        ))}
      </div>
    </section>
  );
}

function RuleSwitch({ state: { rules, setRules, replay }, rule }: { state: WatchState; rule: Rule }): JSX.Element {
  const text = useText(messages);
  const { name, meaning } = RULES[rule][useLanguage()];
  const on = (rules.value & bitOf(rule)) !== 0;
  const cuts = replay.frame.value?.cuts[rule] ?? 0;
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
      <small>{on ? text.cuts(cuts) : text.off}</small>
      <span id={`${id}-means`} hidden>
        {meaning}
      </span>
    </label>
  );
}
