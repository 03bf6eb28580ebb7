import type { JSX } from "preact";
import type { Puzzle } from "../../model/puzzle.ts";
import { SmallBoard } from "../SmallBoard.tsx";

/** More characters than the box can show. */
const TEXT_SHOWN = 400;

export function Thumbnail({ of }: { of: Puzzle | string }): JSX.Element {
  return (
    <span class="thumbnail" aria-hidden="true">
      {typeof of === "string" ? <code>{of.slice(0, TEXT_SHOWN).trimStart()}</code> : <SmallBoard board={of.board} />}
    </span>
  );
}
