import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useText } from "../../lib/language.ts";
import { publicAddress } from "../../lib/web-address.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** For a page that only this computer can open: the site that its links lead to instead. */
export function SiteField(): JSX.Element {
  const text = useText(messages);
  const { site } = usePage();
  const id = useId();
  const [typed, setTyped] = useState(site.publicUrl.value ?? "");
  /** An address is not wrong while it is still being typed. */
  const [settled, setSettled] = useState(true);
  const invalid = settled && typed.trim() !== "" && !publicAddress(typed);
  const type = (value: string): void => {
    setTyped(value);
    setSettled(false);
    site.choose(publicAddress(value) ?? "");
  };
  return (
    <div class="site-field">
      <label for={id}>{text.site}</label>
      <input
        id={id}
        type="url"
        autocomplete="off"
        placeholder="https://"
        value={typed}
        aria-invalid={invalid}
        aria-describedby={`${id}-note`}
        onInput={(event) => type(event.currentTarget.value)}
        onChange={() => setSettled(true)}
      />
      <p id={`${id}-note`} class={invalid ? "field-error" : "quiet"} aria-live="polite">
        {invalid ? text.badSite : text.whySite}
      </p>
    </div>
  );
}
