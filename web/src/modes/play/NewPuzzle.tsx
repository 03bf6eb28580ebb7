import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { Progress } from "../../lib/controls/Progress.tsx";
import { useText } from "../../lib/language.ts";
import { freshSeed } from "../../lib/numbers.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import { usePage } from "../../views/page.ts";
import { WorkerFailureAlert } from "../../views/WorkerFailureAlert.tsx";
import { isFailure, type JobOutcome } from "../../worker/client.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import { messages } from "./messages.ts";
import { DIFFICULTIES, type PlayState, SIDES } from "./state.ts";

function focusBoard(): void {
  const grid = document.querySelector<HTMLElement>("[role=grid]");
  grid?.focus({ preventScroll: true });
  grid?.closest(".captioned")?.scrollIntoView({ block: "nearest" });
}

export function NewPuzzle({ state: { side, difficulty } }: { state: PlayState }): JSX.Element {
  const text = useText(messages);
  const { history, worker } = usePage();
  const [status, setStatus] = useState<"working" | JobOutcome>("done");
  const request = useMemo(createLatestRequest, []);
  useEffect(() => request.cancel, []);

  const show = (made: Puzzle | undefined): void => {
    if (!made) return;
    history.open(made, "given");
    focusBoard();
  };
  const make = async (): Promise<void> => {
    setStatus("working");
    const options = { side: Number(side.value), difficulty: difficulty.value, seed: freshSeed() };
    const outcome = await worker.run("generatePuzzle", options, show, request.begin());
    if (outcome !== "stopped") setStatus(outcome);
  };
  const stop = (): void => {
    request.cancel();
    setStatus("stopped");
  };
  const chooseSide = (list: HTMLSelectElement): void => side.choose(SIDES[list.selectedIndex] ?? side.value);
  const chooseDifficulty = (list: HTMLSelectElement): void =>
    difficulty.choose(DIFFICULTIES[list.selectedIndex] ?? difficulty.value);

  return (
    <section class="card stack">
      <div class="puzzle-order">
        <label for="puzzle-size">{text.size}</label>
        <select id="puzzle-size" value={side.value} onChange={(event) => chooseSide(event.currentTarget)}>
          {SIDES.map((each) => (
            <option key={each} value={each}>{`${each} × ${each}`}</option>
          ))}
        </select>
        <label for="puzzle-difficulty">{text.difficulty}</label>
        <select
          id="puzzle-difficulty"
          value={difficulty.value}
          onChange={(event) => chooseDifficulty(event.currentTarget)}
        >
          {DIFFICULTIES.map((each) => (
            <option key={each} value={each}>
              {text[each]}
            </option>
          ))}
        </select>
      </div>
      <button type="button" class="primary" onClick={() => void make()}>
        <Icon name="dice" />
        {text.newPuzzle}
      </button>
      <p class="quiet">{text.oneSolution}</p>
      {status === "working" && <Progress label={text.generating} onStop={stop} />}
      {isFailure(status) && <WorkerFailureAlert failure={status} onRetry={() => void make()} />}
    </section>
  );
}
