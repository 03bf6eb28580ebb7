// Only this button, and its warning, are in the first load.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { messages as sharedMessages } from "../messages.ts";
import { usePage } from "../page.ts";
import { buttonMessages } from "./button-messages.ts";

/** It also says when work cannot be saved: once in a notice, and by its icon for as long as that lasts. */
export function RecentButton(): JSX.Element {
  const text = useText(buttonMessages);
  const { notices, documents } = usePage();
  const [opened, setOpened] = useState<typeof import("./RecentDialog.tsx")>();
  const failing = documents.failing.value;
  useEffect(() => {
    if (!failing) return;
    notices.show(buttonMessages, ({ cannotSave }) => cannotSave);
    const warning = notices.current.peek();
    return () => notices.current.peek() === warning && notices.clear();
  }, [failing]);
  const open = (): void => {
    import("./RecentDialog.tsx").then(setOpened, () => notices.show(sharedMessages, ({ fetchFailed }) => fetchFailed));
  };
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-haspopup="dialog"
        title={failing ? text.cannotSave : undefined}
        onClick={open}
      >
        <Icon name={failing ? "warning" : "clock"} />
        <span class="label">{text.recent}</span>
      </button>
      {opened && <opened.RecentDialog onClose={() => setOpened(undefined)} />}
    </>
  );
}
