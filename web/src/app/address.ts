import { effect } from "@preact/signals";
import { rateLimited } from "../lib/rate-limit.ts";
import type { Page } from "../views/page.ts";

/** Keeps the address bar and the page's link in step, both ways. */
export function syncAddress({ link, viewport }: Page): void {
  const write = rateLimited(() => {
    if (!link.problem.peek()) history.replaceState(null, "", new URL(`#${link.fragment.value}`, location.href));
  });
  addEventListener("hashchange", () => {
    link.open(location.hash.slice(1), "later");
    write();
  });
  effect(() => {
    if (!viewport.dragging.value && !link.problem.value && location.hash !== `#${link.fragment.value}`) write();
  });
}
