// How the board is being looked at. It outlives any one mode.
import { signal } from "@preact/signals";
import { Camera } from "./camera.ts";

export const ZOOM_STEP = 1.6;

export const camera = signal(new Camera({ rows: 1, cols: 1, width: 0, height: 0 }));

/** The cell that the keyboard acts on. It may lie past the end of a board that has shrunk. */
export const cursor = signal(0);

/** Whether a finger's drag draws. Otherwise it scrolls the page, or pans a zoomed board. */
export const fingerDraws = signal(false);

export function zoom(factor: number): void {
  camera.value = camera.value.zoomedBy(factor);
}

export function showWholeBoard(): void {
  camera.value = new Camera(camera.value.extent);
}
