import type { JSX } from "preact";
import { frame } from "../../views/stepper/player.ts";
import { text } from "./messages.ts";
import { bitOf, PRESETS, RULES, type Rule } from "./rules.ts";
import { rules, setRules } from "./state.ts";

export function RuleSwitches(): JSX.Element {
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
        {RULES.map((rule) => (
          <RuleSwitch key={rule} rule={rule} />
        ))}
      </div>
    </section>
  );
}

function RuleSwitch({ rule }: { rule: Rule }): JSX.Element {
  const on = (rules.value & bitOf(rule)) !== 0;
  const cuts = frame.value?.cuts[RULES.indexOf(rule)] ?? 0;
  const id = `rule-${rule}`;
  return (
    <label title={text[`${rule}Means`]}>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        aria-labelledby={id}
        aria-describedby={`${id}-means`}
        onChange={() => setRules(rules.value ^ bitOf(rule))}
      />
      <span id={id}>{text[rule]}</span>
      <small>{on ? text.cuts(cuts) : text.off}</small>
      <span id={`${id}-means`} hidden>
        {text[`${rule}Means`]}
      </span>
    </label>
  );
}
