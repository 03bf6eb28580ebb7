import "./answer.css";
import type { JSX } from "preact";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { MAX_TIME } from "../../model/puzzle.ts";
import { puzzleHistory, time } from "../../model/store.ts";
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
