// A browser drops the keyboard's focus to the top of the page when the focused control is removed, as Stop is once it
// has been pressed. This keeps the focus where the user was.

/** Only a button that stands alone in the old one's place is focused: Enter must never press one by surprise. */
function successorIn(container: HTMLElement, changes: readonly MutationRecord[]): HTMLElement | undefined {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  const buttons = [...container.querySelectorAll("button")];
  const [only, ...others] = buttons.filter((button) => added.some((node) => node.contains(button)));
  return others.length === 0 ? only : undefined;
}

/** Tab then goes on from inside it. */
function focusContainer(container: HTMLElement): void {
  if (!container.hasAttribute("tabindex")) {
    container.tabIndex = -1;
    container.addEventListener("blur", () => container.removeAttribute("tabindex"), { once: true });
  }
  container.focus({ preventScroll: true });
}

export function keepFocusInPlace(root: HTMLElement): void {
  /** The focused element and its ancestors, the innermost first. */
  let chain: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    chain = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  // The user may also move the focus to nothing, by a click on the background. Some browsers report a removal in the
  // same way, just before it happens.
  root.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (chain[0]?.isConnected && document.activeElement === document.body) chain = [];
    }),
  );
  new MutationObserver((changes) => {
    const container = chain.find((each) => each.isConnected);
    if (!container || container === chain[0] || document.activeElement !== document.body) return;
    successorIn(container, changes)?.focus({ preventScroll: true });
    if (document.activeElement === document.body) focusContainer(container);
  }).observe(root, { childList: true, subtree: true });
}
