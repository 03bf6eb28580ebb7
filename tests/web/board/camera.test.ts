import { expect, test } from "vitest";
import { Camera } from "../../../web/src/board/camera.ts";

const extent = { rows: 100, cols: 200, width: 416, height: 416 };
const whole = new Camera(extent);

test("the whole board is in view at first, centred, and cannot be panned", () => {
  expect(whole.area).toEqual({ top: 0, left: 0, bottom: 100, right: 200 });
  expect(whole.panned(50, 50).origin).toEqual({ x: 8, y: 108 });
  expect(whole.zoomedBy(0.5).zoomed).toBe(false);
});

test("zooming keeps the cell under the pointer", () => {
  const pointer = whole.centreOf(50 * 200 + 150);
  expect(whole.zoomedBy(8, pointer).nearestCell(pointer)).toBe(50 * 200 + 150);
});

test("panning stops at the board's edge", () => {
  expect(whole.zoomedBy(10).panned(-1e6, -1e6).area).toEqual({ top: 79, left: 179, bottom: 100, right: 200 });
});

test("a cell can be brought into view", () => {
  expect(whole.zoomedBy(10).showing(0).area).toMatchObject({ top: 0, left: 0 });
});

test("a new frame keeps the zoom, and a new board size resets it", () => {
  const zoomed = whole.zoomedBy(10);
  expect(zoomed.fitted({ ...extent, width: 500 }).scale).toBe(zoomed.scale);
  expect(zoomed.fitted({ ...extent, rows: 99 }).zoomed).toBe(false);
  expect(whole.fitted({ ...extent, width: 216 }).scale).toBe(1);
});
