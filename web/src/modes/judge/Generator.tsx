import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../lib/controls/Icon.tsx";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { input, replaceInput } from "../../model/judge-texts.ts";
import { ask } from "../../views/ask.ts";
import type { Recipe } from "../../worker/jobs/judge.ts";
import { text } from "./messages.ts";

const OPTIONS = ["trailingSpaces", "crlf", "slow"] as const;

/** The last recipe asked for. The first click makes it seed 1, as on the command line. */
const recipe = signal<Recipe>({ seed: 0, slow: false, trailingSpaces: false, crlf: false });
const generated = signal<string | undefined>(undefined);

async function generate(change: Partial<Recipe>): Promise<void> {
  const asked = { ...recipe.peek(), ...change };
  recipe.value = asked;
  const made = await ask("generate", asked);
  if (made === undefined || recipe.peek() !== asked) return;
  generated.value = made;
  replaceInput(made);
}

export function GenerateButton(): JSX.Element {
  return (
    <button type="button" class="primary" onClick={() => void generate({ seed: (recipe.value.seed + 1) % 2 ** 32 })}>
      <Icon name="dice" />
      {text.generate}
    </button>
  );
}

/** The options of the generated input, and what to do with it, for as long as it is the input. */
export function Generated(): JSX.Element | null {
  if (generated.value !== input.value) return null;
  return (
    <div class="generated">
      <div class="row">
        <NumberField
          label={text.seed}
          less={text.previousSeed}
          more={text.nextSeed}
          value={recipe.value.seed}
          min={0}
          max={2 ** 32 - 1}
          onChange={(seed) => void generate({ seed })}
        />
        {OPTIONS.map((option) => (
          <label key={option} class="option">
            <input
              type="checkbox"
              checked={recipe.value[option]}
              onChange={(event) => void generate({ [option]: event.currentTarget.checked })}
            />
            {text[option]}
          </label>
        ))}
      </div>
      <p class="quiet">
        {text.howToRun} <code>freopen("in.txt", "r", stdin);</code> {text.beforeSubmitting}
      </p>
    </div>
  );
}
