// Only this button is in the first load.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../app/messages.ts";
import { Icon } from "../../lib/controls/Icon.tsx";
import { notify } from "../../lib/controls/Notice.tsx";

export function ShareButton(): JSX.Element {
  const [opened, setOpened] = useState<typeof import("./ShareDialog.tsx")>();
  const open = (): void => {
    import("./ShareDialog.tsx").then(setOpened, () => notify(() => text.modeFailed));
  };
  return (
    <>
      <button type="button" class="plain" aria-haspopup="dialog" onClick={open}>
        <Icon name="share" />
        <span class="label">{text.share}</span>
      </button>
      {opened && <opened.ShareDialog onClose={() => setOpened(undefined)} />}
    </>
  );
}
