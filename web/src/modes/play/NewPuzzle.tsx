import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { Progress } from "../../lib/controls/Progress.tsx";
import { storedChoice } from "../../lib/storage.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import { puzzleHistory } from "../../model/store.ts";
import { EngineFailure } from "../../views/WorkerFailureAlert.tsx";
import { type Failure, isFailure } from "../../worker/client.ts";
import { engine } from "../../worker/engine.ts";
import { text } from "./messages.ts";

const SIDES = ["4", "5", "6", "7", "8", "9", "10"] as const;
const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const chosenSide = storedChoice("puzzleSize", SIDES);
const chosenDifficulty = storedChoice("puzzleDifficulty", DIFFICULTIES);

function show(made: Puzzle | undefined): void {
  if (!made) return;
  puzzleHistory.edit(made);
  const grid = document.querySelector<HTMLElement>("[role=grid]");
  grid?.focus({ preventScroll: true });
  grid?.closest(".captioned")?.scrollIntoView({ block: "nearest" });
}

export function NewPuzzle(): JSX.Element {
  const [side, difficulty] = [chosenSide.value ?? "6", chosenDifficulty.value ?? "medium"];
  const state = useSignal<"resting" | "working" | Failure>("resting");
  const work = useRef(new AbortController());

  const stop = (): void => {
    work.current.abort();
    state.value = "resting";
  };
  const make = async (): Promise<void> => {
    stop();
    work.current = new AbortController();
    state.value = "working";
    const seed = Math.floor(Math.random() * 2 ** 32);
    const order = { side: Number(side), difficulty: DIFFICULTIES.indexOf(difficulty), seed };
    const outcome = await engine.run("setPuzzle", order, show, work.current.signal);
    if (outcome !== "stopped") state.value = outcome === "done" ? "resting" : outcome;
  };
  const chooseSide = ({ selectedIndex }: HTMLSelectElement): void => {
    chosenSide.value = SIDES[selectedIndex];
  };
  const chooseDifficulty = ({ selectedIndex }: HTMLSelectElement): void => {
    chosenDifficulty.value = DIFFICULTIES[selectedIndex];
  };
  useEffect(() => stop, []);

  return (
    <section class="card stack">
      <div class="puzzle-order">
        <label for="puzzle-size">{text.size}</label>
        <select id="puzzle-size" value={side} onChange={(event) => chooseSide(event.currentTarget)}>
          {SIDES.map((each) => (
            <option key={each} value={each}>{`${each} × ${each}`}</option>
          ))}
        </select>
        <label for="puzzle-difficulty">{text.difficulty}</label>
        <select id="puzzle-difficulty" value={difficulty} onChange={(event) => chooseDifficulty(event.currentTarget)}>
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
      {state.value === "working" && <Progress label={text.setting} onStop={stop} />}
      {isFailure(state.value) && <EngineFailure failure={state.value} onRetry={() => void make()} />}
    </section>
  );
}
