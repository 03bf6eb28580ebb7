import type { JSX } from "preact";
import { runningLine } from "./program.ts";
import type { WatchState } from "./state.ts";

/** The number of the line that the replay has just run. There is none while the replay is too fast to follow. */
export function litLine({ replay, program, detailed }: WatchState): number | undefined {
  const frame = replay.frame.value;
  return detailed.value ? program.value.lines.get(frame ? runningLine(frame) : "root") : undefined;
}

/** The lit line again, for a screen that is too small to show the board and the whole program together. */
export function RunningLine({ state }: { state: WatchState }): JSX.Element {
  const line = litLine(state);
  return (
    <p class="running-line" aria-hidden="true">
      <span>{line}</span>
      <code>{line ? state.program.value.source.split("\n")[line - 1]?.trim() : "…"}</code>
    </p>
  );
}
