import { computed, signal } from "@preact/signals";
import { storedChoice } from "./storage.ts";

type Theme = "light" | "dark";

const query = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(query.matches);
query.addEventListener("change", () => {
  systemIsDark.value = query.matches;
});

export const chosenTheme = storedChoice<Theme>("theme", ["light", "dark"]);
export const theme = computed<Theme>(() => chosenTheme.value ?? (systemIsDark.value ? "dark" : "light"));
