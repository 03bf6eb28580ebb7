import "./share.css";
import type { JSX } from "preact";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { useText } from "../../lib/language.ts";
import { type Page, usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { withCopyOrigin } from "./offline-copy.ts";
import { PictureSection } from "./PictureSection.tsx";
import { QrSection } from "./QrSection.tsx";
import { SaveButton } from "./SaveButton.tsx";
import { SiteField } from "./SiteField.tsx";

async function offlineCopy({ link, site, singleFile }: Page): Promise<Blob> {
  const origin = { fragment: link.fragment.value, site: site.publicUrl.value };
  return new Blob([withCopyOrigin(await singleFile(), origin)], { type: "text/html" });
}

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const drawing = page.viewport.drawing.value;
  return (
    <Dialog class="share" title={text.share} onClose={onClose}>
      <div class="exhibits">
        {drawing && <PictureSection drawing={drawing} />}
        <QrSection />
      </div>
      {page.site.isLocal && <SiteField />}
      <section class="offline">
        <div>
          <h3>{text.offline}</h3>
          <p class="quiet">{text.aboutOffline}</p>
        </div>
        <SaveButton
          label={text.save("tempter.html")}
          name="tempter.html"
          file={() => offlineCopy(page)}
          failure={text.offlineFailed}
        />
      </section>
    </Dialog>
  );
}
