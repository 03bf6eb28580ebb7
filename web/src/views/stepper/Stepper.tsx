import "./stepper.css";
import type { JSX } from "preact";
import { Icon, IconButton } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import { type Player, SPEEDS } from "./player.ts";

interface Props {
  player: Player;
  /** Where the player is, in words, such as "Node 3 of 20". */
  position: string;
  /** The last step, as far as it is known. Without it there is no slider, whose length would give the end away. */
  lastStep?: number;
}

/** The controls of a player. */
export function Stepper({ player, position, lastStep }: Props): JSX.Element {
  const text = useText(messages);
  const [step, target, atEnd] = [player.step.value, player.target.value, player.atEnd.value];
  const moving = player.motion.value !== "paused";
  const atStart = step === 0 && target === 0;
  const chooseSpeed = (list: HTMLSelectElement): void => {
    player.speed.value = Number(list.value);
  };
  return (
    <div class="stepper">
      <div class="stepper-keys">
        <IconButton icon="first" label={text.toStart} unavailable={atStart} onClick={() => player.goTo(0)} />
        <IconButton icon="back" label={text.stepBack} unavailable={atStart} onClick={() => player.stepBy(-1)} />
        <button type="button" class="primary" onClick={moving ? player.pause : player.play}>
          <Icon name={moving ? "pause" : "play"} />
          {moving ? text.pause : text.play}
        </button>
        <IconButton icon="forward" label={text.stepForward} unavailable={atEnd} onClick={() => player.stepBy(1)} />
        <IconButton icon="last" label={text.toEnd} unavailable={atEnd} onClick={player.skipToEnd} />
      </div>
      <div class="timeline">
        <span class="quiet">{position}</span>
        {lastStep !== undefined && (
          <input
            type="range"
            aria-label={text.timeline}
            min={0}
            max={Math.max(lastStep, step)}
            value={moving ? step : target}
            onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
          />
        )}
      </div>
      <select aria-label={text.speed} value={player.speed.value} onChange={(event) => chooseSpeed(event.currentTarget)}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {text.perSecond(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
