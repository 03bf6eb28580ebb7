// Turns the mouse, fingers and the wheel into presses, drags, pans and zooms.

import { PIN_RADIUS } from "./drawing/markers.ts";
import type { Point } from "./drawing/shapes.ts";
import type { BoardInput } from "./input.ts";
import type { Viewport } from "./viewport.ts";

/** How far a finger may stray, in pixels, and still be tapping. More forgives a shaky tap, but delays a drag. */
const TAP_SLOP = 8;
/** In pixels, for a wheel that counts in lines. */
const LINE_HEIGHT = 16;

type Gesture =
  /** A finger is down, and may yet tap, draw, pan or be joined by another. */
  { kind: "undecided"; from: Point } | { kind: "drag"; reach: (cell: number) => void } | { kind: "move" };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Listens on the board's frame until the result is called. */
export function watchGestures(frame: HTMLElement, viewport: Viewport, input: () => BoardInput | undefined): () => void {
  const { camera, cursor, fingerDraws, dragging } = viewport;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  const locate = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const box = frame.getBoundingClientRect();
    return { x: clientX - box.left, y: clientY - box.top };
  };

  const handleAt = (point: Point): number | undefined => {
    const handles = input()?.handles ?? [];
    const away = (cell: number): number => distance(camera.value.centreOf(cell), point);
    const under = camera.value.isOnBoard(point) ? camera.value.nearestCell(point) : undefined;
    return handles.find((cell) => cell === under) ?? handles.find((cell) => away(cell) <= PIN_RADIUS);
  };

  const press = (point: Point): Gesture => {
    const target = input();
    const cell = handleAt(point) ?? (camera.value.isOnBoard(point) ? camera.value.nearestCell(point) : undefined);
    if (!target || cell === undefined) return { kind: "move" };
    dragging.value = true;
    cursor.value = cell;
    return { kind: "drag", reach: target.press(cell) };
  };

  const down = (event: PointerEvent): void => {
    const point = locate(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, point);
    frame.setPointerCapture(event.pointerId);
    if (pointers.size > 1 || event.button !== 0 || event.shiftKey) gesture = { kind: "move" };
    else if (event.pointerType === "mouse" || handleAt(point) !== undefined) gesture = press(point);
    else gesture = { kind: "undecided", from: point };
  };

  const move = (event: PointerEvent): void => {
    const [point, last] = [locate(event), pointers.get(event.pointerId)];
    if (!last) {
      frame.toggleAttribute("data-over-handle", handleAt(point) !== undefined);
      return;
    }
    pointers.set(event.pointerId, point);
    if (gesture?.kind === "undecided" && distance(gesture.from, point) > TAP_SLOP) {
      gesture = input()?.draws && fingerDraws.value ? press(gesture.from) : { kind: "move" };
    }
    if (gesture?.kind === "drag") {
      cursor.value = camera.value.nearestCell(point);
      gesture.reach(cursor.value);
    } else if (gesture?.kind === "move") {
      const other = [...pointers.values()].find((candidate) => candidate !== point);
      // In a pinch, the midpoint of the two fingers moves half as far as this one did.
      const fraction = other ? 0.5 : 1;
      const middle = other && { x: (other.x + point.x) / 2, y: (other.y + point.y) / 2 };
      const factor = other ? distance(other, point) / Math.max(1, distance(other, last)) : 1;
      const panned = camera.value.panned((point.x - last.x) * fraction, (point.y - last.y) * fraction);
      camera.value = panned.zoomedBy(factor, middle);
    }
  };

  const up = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (gesture?.kind === "undecided" && event.type === "pointerup") press(gesture.from);
    gesture = undefined;
    dragging.value = false;
  };

  /** Claims from the page's scrolling the touches that are the board's: on a handle, or with a second finger. */
  const claimTouch = (event: TouchEvent): void => {
    if (event.cancelable && (gesture?.kind === "drag" || event.touches.length > 1)) event.preventDefault();
  };

  const wheel = (event: WheelEvent): void => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const zooms = event.ctrlKey || event.metaKey; // A touchpad's pinch arrives as Ctrl and the wheel.
    if (!zooms && !camera.value.zoomed) return;
    event.preventDefault();
    const factor = Math.exp(-Math.sign(dy) * Math.min(Math.abs(dy), 30) * 0.01);
    camera.value = zooms ? camera.value.zoomedBy(factor, locate(event)) : camera.value.panned(-dx, -dy);
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  frame.addEventListener("pointerdown", down, options);
  frame.addEventListener("pointermove", move, options);
  frame.addEventListener("pointerup", up, options);
  frame.addEventListener("pointercancel", up, options);
  frame.addEventListener("touchstart", claimTouch, options);
  frame.addEventListener("touchmove", claimTouch, options);
  frame.addEventListener("wheel", wheel, options);
  frame.addEventListener("contextmenu", (event) => camera.value.zoomed && event.preventDefault(), options);
  return () => {
    listening.abort();
    dragging.value = false;
  };
}
