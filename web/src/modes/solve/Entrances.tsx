import type { JSX } from "preact";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useText } from "../../lib/language.ts";
import { usePage } from "../../views/page.ts";
import { messages } from "./messages.ts";

/** The title and the remark are keys of the messages. */
const ENTRANCES = [
  { mode: "code", icon: "code", title: "pasteCode", remark: "aboutCode" },
  { mode: "judge", icon: "paste", title: "pasteInput", remark: "aboutInput" },
] as const;

/** Leads a visitor who came with something in hand to the mode that takes it. */
export function Entrances(): JSX.Element {
  const text = useText(messages);
  const { link } = usePage();
  return (
    <div class="entrances">
      {ENTRANCES.map(({ mode, icon, title, remark }) => (
        <button key={mode} type="button" onClick={() => link.setMode(mode)}>
          <Icon name={icon} />
          <span>
            <strong>{text[title]}</strong> <span class="quiet">{text[remark]}</span>
          </span>
          <Icon name="forward" />
        </button>
      ))}
    </div>
  );
}
