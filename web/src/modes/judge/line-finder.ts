import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Lets a message elsewhere on the page point at a line of a text box. */
export interface LineFinder {
  /** A new object at each request, so that asking for a line again selects it again. An edit of the text ends it. */
  readonly target: ReadonlySignal<{ readonly line: number } | undefined>;
  show(line: number): void;
  clear(): void;
}

export function createLineFinder(content: ReadonlySignal<string>): LineFinder {
  const asked = signal<{ line: number; content: string } | undefined>(undefined);
  return {
    target: computed(() => (asked.value?.content === content.value ? asked.value : undefined)),
    show(line) {
      asked.value = { line, content: content.peek() };
    },
    clear() {
      asked.value = undefined;
    },
  };
}
