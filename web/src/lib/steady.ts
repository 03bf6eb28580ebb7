/**
 * Keeps a tapped control where it is on the screen while what is above it changes height, so that a second tap hits the
 * same control. It holds for those inside an element with `data-steady`, until the user does anything else.
 */
export function keepTappedControlsSteady(): void {
  let held: { readonly control: Element; readonly top: number } | undefined;
  const { style } = document.documentElement;
  addEventListener("pointerdown", ({ target, pointerType }) => {
    const control = pointerType !== "mouse" && target instanceof Element && target.closest("[data-steady]");
    held = control ? { control, top: control.getBoundingClientRect().top } : undefined;
    // A page that is scrolled to its end would slide down if it got shorter.
    if (held) style.minHeight = `${scrollY + innerHeight}px`;
  });
  // That extra room is given up as it is scrolled out of sight.
  addEventListener("scroll", () => {
    if (!held && Number.parseFloat(style.minHeight) > scrollY + innerHeight)
      style.minHeight = `${scrollY + innerHeight}px`;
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
