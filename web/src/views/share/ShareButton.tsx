// Only this button is in the first load.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { messages as sharedMessages } from "../messages.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

export function ShareButton(): JSX.Element {
  const text = useText(messages);
  const { notices } = usePage();
  const [opened, setOpened] = useState<typeof import("./ShareDialog.tsx")>();
  const open = (): void => {
    import("./ShareDialog.tsx").then(setOpened, () => notices.show(sharedMessages, ({ fetchFailed }) => fetchFailed));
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
