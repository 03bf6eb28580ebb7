import type { JSX } from "preact";
import { CopyButton } from "../ui/CopyButton.tsx";
import { notify } from "../ui/Notice.tsx";
import { currentLink } from "./address.ts";
import { text } from "./messages.ts";

const SAFE_LENGTH = 2000;

export function CopyLink(): JSX.Element {
  const link = (): string => {
    const address = currentLink();
    if (address.length > SAFE_LENGTH) notify(() => text.longLink(address.length));
    return address;
  };
  return <CopyButton class="primary" icon="link" label={text.copyLink} content={link} />;
}
