import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing } from "../../board/drawing/drawing.ts";
import { palettes } from "../../board/drawing/palette.ts";
import { messages as boardMessages } from "../../board/messages.ts";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { compose, paint, pngFile, svgFile } from "./picture.ts";
import { SaveButton } from "./SaveButton.tsx";

/** In pixels: sharp in the dialog, and far quicker to draw than the saved picture of a large board. */
const PREVIEW_SIDE = 800;

export function PictureSection({ drawing }: { drawing: Drawing }): JSX.Element {
  const text = useText(messages);
  const boardText = useText(boardMessages);
  const preview = useRef<HTMLCanvasElement>(null);
  const { time, verdict, sentences } = drawing.caption();
  const palette = palettes[usePage().theme.value];
  // The work on the other times reports often, and changes neither the board nor its words.
  const picture = useMemo(() => compose(drawing, palette), [drawing, palette, time, verdict, sentences.join()]);
  useEffect(() => {
    if (preview.current) paint(preview.current, picture, PREVIEW_SIDE);
  }, [picture]);

  const { rows, cols } = drawing.board;
  const name = `tempter-${rows}x${cols}-T${time}`;
  const title = text.pictureTitle(boardText.board(rows, cols), time);
  const failure = text.pictureFailed;
  return (
    <section class="stack">
      <h3>{text.picture}</h3>
      <canvas ref={preview} class="exhibit" role="img" aria-label={title} />
      <div class="row">
        <SaveButton label={text.save("PNG")} name={`${name}.png`} file={() => pngFile(picture)} failure={failure} />
        <SaveButton
          label={text.save("SVG")}
          name={`${name}.svg`}
          file={() => svgFile(picture, title)}
          failure={failure}
        />
      </div>
    </section>
  );
}
