import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PageBoard } from "../PageBoard.tsx";
import { usePage } from "../page.ts";
import { createAnswerPicture } from "./picture.ts";

/** The page's puzzle with its path or its proof, only to be looked at. */
export function AnswerBoard({ keys, children }: { keys: string; children?: ComponentChildren }): JSX.Element {
  const page = usePage();
  const picture = useMemo(() => createAnswerPicture(page), [page]);
  const legend = picture.legend.value ?? "";
  return (
    <PageBoard
      layers={picture.layers.value}
      caption={picture.caption}
      note={picture.note.value}
      meanings={picture.meanings.value}
      hints={{ mouse: legend, touch: legend, keyboard: keys }}
    >
      {children}
    </PageBoard>
  );
}
