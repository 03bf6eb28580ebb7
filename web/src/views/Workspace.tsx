import "./workspace.css";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** The narrow column, which a phone shows below the wide one. */
  side: ComponentChildren;
  /** Whether the narrow column stays in view while a long wide one scrolls. */
  stickySide?: boolean;
  /** The wide column: usually the board. */
  children: ComponentChildren;
}

/** The two columns of a mode. */
export function Workspace({ side, stickySide, children }: Props): JSX.Element {
  return (
    <main class="workspace">
      <div class="sticky">{children}</div>
      <div class={stickySide ? "stack sticky" : "stack"}>{side}</div>
    </main>
  );
}
