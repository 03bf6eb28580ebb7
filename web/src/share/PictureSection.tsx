import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { text as boardText } from "../board/messages.ts";
import type { Drawing } from "../board/shown.ts";
import { palettes } from "../drawing/palette.ts";
import { time } from "../puzzle/store.ts";
import { theme } from "../ui/theme.ts";
import { text } from "./messages.ts";
import { paint, pngFile, svgFile } from "./picture.ts";
import { SaveButton } from "./SaveButton.tsx";

const PREVIEW_SIDE = 800;

export function PictureSection({ drawing }: { drawing: Drawing }): JSX.Element {
  const preview = useRef<HTMLCanvasElement>(null);
  const palette = palettes[theme.value];
  useEffect(() => {
    if (preview.current) paint(preview.current, drawing, palette, PREVIEW_SIDE);
  }, [drawing, palette]);

  const { rows, cols } = drawing.board;
  const name = `tempter-${rows}x${cols}-T${time.value}`;
  const title = text.pictureTitle(boardText.board(rows, cols), time.value);
  const failure = text.pictureFailed;
  return (
    <section class="stack">
      <h3>{text.picture}</h3>
      <canvas ref={preview} class="exhibit" role="img" aria-label={title} />
      <div class="row">
        <SaveButton
          label={text.save("PNG")}
          name={`${name}.png`}
          file={() => pngFile(drawing, palette)}
          failure={failure}
        />
        <SaveButton
          label={text.save("SVG")}
          name={`${name}.svg`}
          file={() => svgFile(drawing, palette, title)}
          failure={failure}
        />
      </div>
    </section>
  );
}
