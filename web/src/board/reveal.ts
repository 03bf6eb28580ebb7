/**
 * Scrolls as little as brings the page's board into view. On a phone, a control that changes the board may be far from
 * it. It waits for the next frame, by which time the change has been laid out.
 */
export function revealBoard(): void {
  requestAnimationFrame(() => document.querySelector("main .board-frame")?.scrollIntoView({ block: "nearest" }));
}
