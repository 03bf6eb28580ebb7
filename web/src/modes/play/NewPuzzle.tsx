import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { Progress } from "../../lib/controls/Progress.tsx";
import { useText } from "../../lib/language.ts";
import { PuzzleOrder } from "../../views/PuzzleOrder.tsx";
import { usePage } from "../../views/page.ts";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";
import { isFailure } from "../../worker/client.ts";
import { messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

function focusBoard(): void {
  const grid = document.querySelector<HTMLElement>("[role=grid]");
  grid?.focus({ preventScroll: true });
  grid?.closest(".captioned")?.scrollIntoView({ block: "nearest" });
}

export function NewPuzzle({ state: { puzzles } }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { temporaryPuzzle } = usePage();
  const status = puzzles.status.value;
  useEffect(() => puzzles.stop, [puzzles]);
  const make = (): void => void puzzles.makeNew().then((made) => made && focusBoard());
  const playOwn = (): void => {
    temporaryPuzzle.restoreMaze();
    focusBoard();
  };
  return (
    <section class="card stack">
      <div class="choices">
        <PuzzleOrder side={puzzles.side} difficulty={puzzles.difficulty} />
      </div>
      <button type="button" class="primary" onClick={make}>
        <Icon name="dice" />
        {text.newPuzzle}
      </button>
      <p class="quiet">{text.oneSolution}</p>
      {temporaryPuzzle.replacedMaze.value && (
        <button type="button" onClick={playOwn}>
          {text.playOwn}
        </button>
      )}
      {(status === "working" || status === "arriving") && <Progress label={text.generating} onStop={puzzles.stop} />}
      {isFailure(status) && <WorkerFailureAlert failure={status} onRetry={make} />}
    </section>
  );
}
