// The hint for the position on the board. It goes as soon as the dog moves.
import { computed, signal } from "@preact/signals";
import type { Advice } from "#engine";
import { puzzle } from "../../model/store.ts";
import { engine } from "../../worker/engine.ts";
import { gameFailure, position, trail, wish } from "./game.ts";

const SECONDS = 10;

interface Hint {
  readonly thinking: boolean;
  readonly advice?: Advice;
}

const latest = signal<Hint & { for?: unknown }>({ thinking: false });
let work = new AbortController();

export const hint = computed((): Hint => (latest.value.for === trail.value ? latest.value : { thinking: false }));

export async function askForHint(): Promise<void> {
  await wish(() => undefined);
  const { moves, standing } = position.peek();
  if (standing === "won") return;
  dropHint();
  work = new AbortController();
  const stop = work.signal;
  let advice: Advice | undefined;
  const record = (next: Advice): void => {
    advice = next;
  };
  latest.value = { for: trail.peek(), thinking: true };
  const outcome = await engine.run("hint", { puzzle: puzzle.peek(), moves, seconds: SECONDS }, record, stop);
  if (stop.aborted || outcome === "stopped") return;
  gameFailure.value = outcome === "done" ? undefined : outcome;
  latest.value = { ...latest.peek(), thinking: false, advice };
}

export function dropHint(): void {
  work.abort();
  latest.value = { thinking: false };
}
