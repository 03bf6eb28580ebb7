import "../../board/captioned.css";
import type { JSX } from "preact";
import { useLanguage, useText } from "../../lib/language.ts";
import { isOver } from "../../model/search.ts";
import { PageBoard } from "../../views/PageBoard.tsx";
import { usePage } from "../../views/page.ts";
import { ChessboardSwitch, HideSwitch } from "../../views/SwitchButtons.tsx";
import { Stepper } from "../../views/stepper/Stepper.tsx";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";
import { type Commentary, commentOn } from "./commentary.ts";
import { messages } from "./messages.ts";
import { layersOf, noteOf } from "./picture.ts";
import { StepCaption } from "./StepCaption.tsx";
import type { WatchState } from "./state.ts";

/** Up to this many steps a second, each step is explained. Any faster, the words and marks would only flicker. */
const READABLE_SPEED = 10;

export function ReplayBoard({ state }: { state: WatchState }): JSX.Element {
  const { history, link } = usePage();
  const language = useLanguage();
  const text = messages[language];
  const { replay, player } = state;
  const [frame, failure, motion] = [replay.frame.value, replay.failure.value, player.motion.value];
  const time = history.time.value;
  const detailed = motion === "paused" || (motion === "playing" && player.speed.value <= READABLE_SPEED);
  const comment: Commentary = detailed ? commentOn(frame, time, language) : { rest: text.racing };
  // Without its details, a frame shows only where the work went.
  const sentence = detailed ? (comment.lead ?? "") + comment.rest : text.heatHint;
  return (
    <div class="captioned replay">
      <StepCaption comment={frame || replay.withheld.value ? comment : undefined} paused={motion === "paused"} />
      <PageBoard
        layers={layersOf(frame, { chequered: link.chessboardShown.on, detailed, language })}
        caption={() => ({ time, sentences: [sentence] })}
        note={(cell) => frame && noteOf(frame, cell, text)}
        hints={{ mouse: text.heatHint, touch: text.heatHint, keyboard: text.keyboardHint }}
        below={<ReplayStepper state={state} />}
      >
        <ChessboardSwitch />
        <HideSwitch />
      </PageBoard>
      {failure && <WorkerFailureAlert failure={failure} onRetry={() => player.goTo(player.target.value)} />}
    </div>
  );
}

function ReplayStepper({ state: { replay, player, totals } }: { state: WatchState }): JSX.Element {
  const text = useText(messages);
  const hidden = usePage().link.answerHidden.on;
  const nodes = replay.frame.value?.soFar.nodes ?? 1;
  const total = hidden ? undefined : totals.chosen.value;
  const position = total && isOver(total) ? text.nodeOf(nodes, total.nodes) : text.node(nodes);
  return <Stepper player={player} position={position} lastStep={hidden ? undefined : (total?.steps ?? 0)} />;
}
