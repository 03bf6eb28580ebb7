import "./share.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { type Mode, type Shared, usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** Chat apps may cut off a link with more characters than this. */
const SAFE_LENGTH = 2000;

export function ShareButton({ shared }: Pick<Mode, "shared">): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="tool share-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {text.share}
      </button>
      {open && <ShareDialog shared={shared?.() ?? { fragment: link.fragment.value }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Only the link is in the first load, so it can be shared even when the network has gone. */
function ShareDialog({ shared, onClose }: { shared: Shared; onClose: () => void }): JSX.Element {
  const text = useText(messages);
  const [more, setMore] = useState<typeof import("./OtherWays.tsx") | "failed">();
  useEffect(() => {
    import("./OtherWays.tsx").then(setMore, () => setMore("failed"));
  }, []);
  const fragment = "fragment" in shared ? shared.fragment : undefined;
  return (
    <Dialog class="share" title={text.share} onClose={onClose}>
      {"fragment" in shared ? <LinkSection fragment={shared.fragment} /> : <p role="alert">{shared.whyNot}</p>}
      {more === "failed" ? (
        <p role="alert" class="quiet">
          {text.onlyLink}
        </p>
      ) : (
        more && <more.OtherWays fragment={fragment} />
      )}
    </Dialog>
  );
}

function LinkSection({ fragment }: { fragment: string }): JSX.Element {
  const text = useText(messages);
  const { site } = usePage();
  const link = site.linkTo(fragment);
  return (
    <section class="link-section">
      <input readOnly aria-label={text.link} value={link} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton class="primary" icon="link" label={text.copyLink} content={() => link} />
      {link.length > SAFE_LENGTH && (
        <p role="alert" class="quiet">
          {text.longLink(link.length)}
        </p>
      )}
      {!site.url.value && (
        <p role="alert" class="quiet">
          {text.noSite}
        </p>
      )}
    </section>
  );
}
