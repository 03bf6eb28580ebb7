import "./share.css";
import type { JSX } from "preact";
import { singleFile } from "#edition";
import { text as appText } from "../app/messages.ts";
import { shown } from "../board/shown.ts";
import { fragment } from "../link/address.ts";
import { isLocal, publicSite } from "../link/site.ts";
import { stamped } from "../link/stamp.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { text } from "./messages.ts";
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
