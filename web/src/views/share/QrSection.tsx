import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { QR_CAPACITY, qrCodeOf } from "./qr.ts";

export function QrSection({ fragment }: { fragment: string }): JSX.Element {
  const text = useText(messages);
  const { site } = usePage();
  const [enlarged, setEnlarged] = useState(false);
  const link = site.linkTo(fragment);
  const code = useMemo(() => (site.url.value ? qrCodeOf(link) : undefined), [link]);
  return (
    <section class="stack">
      <h3>{text.qr}</h3>
      {code ? (
        <QrCode {...code} />
      ) : (
        <p class="exhibit absent">{site.url.value ? text.tooLong(link.length, QR_CAPACITY) : text.needsSite}</p>
      )}
      <div class="row">
        {code && (
          <button type="button" onClick={() => setEnlarged(true)}>
            <Icon name="fit" />
            {text.enlarge}
          </button>
        )}
      </div>
      {code && enlarged && (
        <Dialog class="projector" title={text.scan} onClose={() => setEnlarged(false)}>
          <QrCode {...code} />
        </Dialog>
      )}
    </section>
  );
}

/** Black on white in either theme, since not every scanner reads the reverse. */
function QrCode({ size, d }: { size: number; d: string }): JSX.Element {
  const text = useText(messages);
  return (
    <svg class="exhibit" role="img" aria-label={text.qrOfLink} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} rx={size / 40} fill="#fff" />
      <path d={d} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
