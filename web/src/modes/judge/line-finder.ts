import { type ReadonlySignal, signal } from "@preact/signals";

/** Lets a message elsewhere on the page point at a line of a text box. */
export interface LineFinder {
  /** The line to select. The box ends the request as soon as it has done so, and the selection is then the user's. */
  readonly request: ReadonlySignal<number | undefined>;
  show(line: number): void;
  end(): void;
}

export function createLineFinder(): LineFinder {
  const request = signal<number | undefined>(undefined);
  return {
    request,
    show(line) {
      request.value = line;
    },
    end() {
      request.value = undefined;
    },
  };
}
