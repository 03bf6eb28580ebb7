import type { JSX } from "preact";
import { Icon, IconButton } from "../../lib/controls/Icon.tsx";
import { answerHidden } from "../../model/link/state.ts";
import { text } from "../../modes/watch/messages.ts";
import { chosenTotal } from "../../modes/watch/totals.ts";
import { isOver } from "../../worker/jobs/replay.ts";
import { atEnd, frame, goTo, motion, pause, play, SPEEDS, skipToEnd, speed, stepBy, wanted } from "./player.ts";

export function Transport(): JSX.Element {
  const moving = motion.value !== "paused";
  const { steps = 0, nodes = 1 } = frame.value?.soFar ?? {};
  const total = answerHidden.on ? undefined : chosenTotal.value;
  const atStart = steps === 0 && wanted.value === 0;
  const chooseSpeed = (list: HTMLSelectElement): void => {
    speed.value = Number(list.value);
  };
  return (
    <div class="transport">
      <div class="transport-keys">
        <IconButton icon="first" label={text.toStart} unavailable={atStart} onClick={() => goTo(0)} />
        <IconButton icon="back" label={text.stepBack} unavailable={atStart} onClick={() => stepBy(-1)} />
        <button type="button" class="primary" onClick={moving ? pause : () => void play()}>
          <Icon name={moving ? "pause" : "play"} />
          {moving ? text.pause : text.play}
        </button>
        <IconButton icon="forward" label={text.stepForward} unavailable={atEnd.value} onClick={() => stepBy(1)} />
        <IconButton icon="last" label={text.toEnd} unavailable={atEnd.value} onClick={skipToEnd} />
      </div>
      <div class="timeline">
        <span class="quiet">{total && isOver(total) ? text.nodeOf(nodes, total.nodes) : text.node(nodes)}</span>
        {!answerHidden.on && <Timeline shown={steps} />}
      </div>
      <select aria-label={text.speed} value={speed.value} onChange={(event) => chooseSpeed(event.currentTarget)}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {text.perSecond(each)}
          </option>
        ))}
      </select>
    </div>
  );
}

function Timeline({ shown }: { shown: number }): JSX.Element {
  const step = motion.value === "paused" ? wanted.value : shown;
  return (
    <input
      type="range"
      aria-label={text.timeline}
      min={0}
      max={Math.max(chosenTotal.value?.steps ?? 0, shown)}
      value={step}
      onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
    />
  );
}
