import { type ReadonlySignal, signal } from "@preact/signals";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** Follows the theme of the operating system. */
export function watchSystemTheme(): ReadonlySignal<Theme> {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const read = (): Theme => (query.matches ? "dark" : "light");
  const theme = signal(read());
  query.addEventListener("change", () => {
    theme.value = read();
  });
  return theme;
}
