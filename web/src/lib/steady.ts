/**
 * Keeps a tapped control where it is on the screen while what is above it changes height, so that a second tap hits the
 * same control. It holds for those inside an element with `data-steady`, until the user does anything else.
 */
export function keepTappedControlsSteady(): void {
  let held: { readonly control: Element; readonly top: number } | undefined;
  addEventListener("pointerdown", ({ target, pointerType }) => {
    const control = pointerType !== "mouse" && target instanceof Element && target.closest("[data-steady]");
    held = control ? { control, top: control.getBoundingClientRect().top } : undefined;
  });
  // The browser cancels a pointer when it starts to scroll.
  for (const event of ["pointercancel", "wheel", "keydown", "resize"]) {
    addEventListener(event, () => {
      held = undefined;
    });
  }
  new ResizeObserver(() => {
    if (held?.control.isConnected) scrollBy(0, held.control.getBoundingClientRect().top - held.top);
  }).observe(document.body);
}
