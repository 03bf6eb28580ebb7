import "./answer.css";
import type { JSX } from "preact";
import { MAX_TIME } from "../puzzle/puzzle.ts";
import { puzzleHistory, time } from "../puzzle/store.ts";
import { NumberField } from "../ui/NumberField.tsx";
import { text } from "./messages.ts";

export function TimeField(): JSX.Element {
  return (
    <NumberField
      class="time-field"
      label={text.time}
      less={text.earlier}
      more={text.later}
      value={time.value}
      min={0}
      max={MAX_TIME}
      onChange={(next) => puzzleHistory.edit({ time: next }, "time")}
    />
  );
}
