import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** Chat apps may cut off a link with more characters than this. */
const SAFE_LENGTH = 2000;

interface Props {
  label: string;
  /** Called at the click. */
  fragment: () => string;
  class?: string;
}

export function CopyLink({ fragment, ...button }: Props): JSX.Element {
  const { site, notices } = usePage();
  const link = (): string => {
    const address = site.linkTo(fragment());
    if (address.length > SAFE_LENGTH) notices.show(messages, (text) => text.longLink(address.length));
    else if (!site.url.value) notices.show(messages, (text) => text.noSite);
    return address;
  };
  return <CopyButton {...button} icon="link" content={link} />;
}
