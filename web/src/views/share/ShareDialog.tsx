import "./share.css";
import type { JSX } from "preact";
import { singleFile } from "#edition";
import { fragment } from "../../app/address.ts";
import { text as appText } from "../../app/messages.ts";
import { shown } from "../../board/drawing/drawing.ts";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { isLocal, publicSite } from "../../model/link/site.ts";
import { text } from "./messages.ts";
import { stamped } from "./offline-copy.ts";
import { PictureSection } from "./PictureSection.tsx";
import { QrSection } from "./QrSection.tsx";
import { SaveButton } from "./SaveButton.tsx";
import { SiteField } from "./SiteField.tsx";

async function offlineCopy(): Promise<Blob> {
  const stamp = { fragment: fragment.value, site: publicSite.value };
  return new Blob([stamped(await singleFile(), stamp)], { type: "text/html" });
}

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="share" title={appText.share} onClose={onClose}>
      <div class="exhibits">
        {shown.value && <PictureSection drawing={shown.value} />}
        <QrSection />
      </div>
      {isLocal && <SiteField />}
      <section class="offline">
        <div>
          <h3>{text.offline}</h3>
          <p class="quiet">{text.aboutOffline}</p>
        </div>
        <SaveButton
          label={text.save("tempter.html")}
          name="tempter.html"
          file={offlineCopy}
          failure={text.offlineFailed}
        />
      </section>
    </Dialog>
  );
}
