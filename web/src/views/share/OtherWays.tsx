import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { type Page, usePage } from "../page.ts";
import { messages } from "./messages.ts";
import { withCopyOrigin } from "./offline-copy.ts";
import { PictureSection } from "./PictureSection.tsx";
import { QrSection } from "./QrSection.tsx";
import { SaveButton } from "./SaveButton.tsx";
import { SiteField } from "./SiteField.tsx";

async function offlineCopy({ site, singleFile }: Page, fragment?: string): Promise<Blob> {
  const origin = { fragment, site: site.publicUrl.value };
  return new Blob([withCopyOrigin(await singleFile(), origin)], { type: "text/html" });
}

/** The picture, the QR code and the offline copy. There is no fragment if no link can carry what is on the screen. */
export function OtherWays({ fragment }: { fragment?: string }): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const drawing = page.viewport.drawing.value;
  return (
    <>
      <div class="exhibits">
        {drawing && <PictureSection drawing={drawing} />}
        {fragment && <QrSection fragment={fragment} />}
      </div>
      {page.site.isLocal && <SiteField />}
      <section class="offline">
        <div>
          <h3>{text.offline}</h3>
          <p class="quiet">{fragment ? text.aboutOffline : text.aboutEmptyOffline}</p>
        </div>
        <SaveButton
          label={text.save("tempter.html")}
          name="tempter.html"
          file={() => offlineCopy(page, fragment)}
          failure={text.offlineFailed}
        />
      </section>
    </>
  );
}
