import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { notify } from "../../lib/controls/Notice.tsx";
import { linkSite, sharedLink } from "../../model/link/site.ts";
import { text } from "./link-messages.ts";

const SAFE_LENGTH = 2000;

interface Props {
  label: string;
  /** Called at the click. */
  fragment: () => string;
  class?: string;
}

export function CopyLink({ fragment, ...button }: Props): JSX.Element {
  const link = (): string => {
    const address = sharedLink(fragment());
    if (address.length > SAFE_LENGTH) notify(() => text.longLink(address.length));
    else if (!linkSite.value) notify(() => text.noSite);
    return address;
  };
  return <CopyButton {...button} icon="link" content={link} />;
}
