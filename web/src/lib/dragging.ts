import { signal } from "@preact/signals";

/** True during a drag that edits the puzzle. Work that can wait for its end, such as writing the link, does. */
export const dragging = signal(false);
