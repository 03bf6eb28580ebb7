import type { JSX } from "preact";
import { encodeLink, type Link } from "../../../../wasm/shared/link/format.ts";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** HTML for a frame with the board, T, and the verdict or the replay. */
export function EmbedSection({ link: { puzzle, options } }: { link: Link }): JSX.Element {
  const text = useText(messages);
  const { site } = usePage();
  const replay = options.mode === "watch";
  const address = site.linkTo(encodeLink({ puzzle, options: { ...options, embedded: true } }));
  const style = "max-width:100%;border:0";
  const html = `<iframe src="${address}" title="HDU 1010" width="560" height="${replay ? 640 : 520}" style="${style}"></iframe>`;
  return (
    <section class="other-way">
      <div>
        <h3>{text.embed}</h3>
        <p class="quiet">{site.url.value ? (replay ? text.aboutReplayEmbed : text.aboutEmbed) : text.embedNeedsSite}</p>
      </div>
      {site.url.value && <CopyButton icon="code" label={text.copyEmbed} content={() => html} />}
    </section>
  );
}
