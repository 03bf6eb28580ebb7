// What a first visitor does not need: the board's size, other mazes, copying and the counts of paths.

import type { JSX } from "preact";
import { revealBoard } from "../../board/reveal.ts";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import type { StoredChoice } from "../../lib/storage.ts";
import { PathCounts } from "../../views/answer/PathCounts.tsx";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { BoardSettings } from "./BoardSettings.tsx";
import { messages } from "./messages.ts";

export const MORE_STATES = ["open", "closed"] as const;

interface Props {
  more: StoredChoice<(typeof MORE_STATES)[number]>;
}

export function MoreButton({ more }: Props): JSX.Element {
  const text = useText(messages);
  const open = more.value === "open";
  const toggle = (): void => {
    more.choose(open ? "closed" : "open");
    if (open) return;
    // Where there is no room for all three, the board matters most, and then the panel.
    requestAnimationFrame(() => {
      for (const part of [".answer", "#more"]) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
    });
    revealBoard();
  };
  return (
    <button
      type="button"
      class="tool more-button"
      title={text.aboutMore}
      aria-expanded={open}
      aria-controls={open ? "more" : undefined}
      onClick={toggle}
    >
      <Icon name="more" />
      {text.more}
    </button>
  );
}

/** It is no dialog, since the board and the verdict must stay in view while its controls change them. */
export function MorePanel({ more }: Props): JSX.Element | null {
  const text = useText(messages);
  if (more.value !== "open") return null;
  return (
    <section id="more" class="card stack more" aria-label={text.more}>
      <BoardSettings />
      <Spoiler>
        <PathCounts />
      </Spoiler>
    </section>
  );
}
