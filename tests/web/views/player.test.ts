import { computed, signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { createPlayer } from "../../../web/src/views/stepper/player.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A player of the steps from 0 to `last`, which are all at hand. */
function playerOf(last) {
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  const step = signal(0);
  const seek = async (wanted) => {
    step.value = Math.min(wanted, last);
    return true;
  };
  return createPlayer({ step, atEnd: computed(() => step.value === last), seek });
}

test("a player keeps its speed, pauses at the end, and starts again from there", async () => {
  const player = playerOf(30);
  player.speed.value = 10;
  player.play();
  await vi.advanceTimersByTimeAsync(1050);
  expect([player.step.value, player.motion.value]).toEqual([11, "playing"]);
  await vi.advanceTimersByTimeAsync(5000);
  expect([player.step.value, player.motion.value]).toEqual([30, "paused"]);
  player.play();
  await vi.advanceTimersByTimeAsync(150);
  expect(player.step.value).toBe(1);
});

test("a step by hand ends the playing, and stays within the steps", async () => {
  const player = playerOf(30);
  player.play();
  player.stepBy(-5);
  await vi.advanceTimersByTimeAsync(5000);
  expect([player.step.value, player.motion.value]).toEqual([0, "paused"]);
  player.skipToEnd();
  await vi.advanceTimersByTimeAsync(0);
  player.stepBy(-1);
  expect(player.step.value).toBe(29);
});
