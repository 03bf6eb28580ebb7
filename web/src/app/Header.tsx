import type { JSX } from "preact";
import { IconButton } from "../lib/controls/Icon.tsx";
import { useText } from "../lib/language.ts";
import { usePage } from "../views/page.ts";
import { RecentButton } from "../views/recent/RecentButton.tsx";
import { CopyLink } from "../views/share/CopyLink.tsx";
import { messages as shareMessages } from "../views/share/messages.ts";
import { ShareButton } from "../views/share/ShareButton.tsx";
import { messages } from "./messages.ts";

/** The switch names the other language in that language, for the reader who needs it. */
const otherLanguage = { en: { code: "zh", name: "中文" }, zh: { code: "en", name: "English" } } as const;

export function Header(): JSX.Element {
  const text = useText(messages);
  const shareText = useText(shareMessages);
  const { language, theme, link } = usePage();
  const other = otherLanguage[language.value];
  const dark = theme.value === "dark";
  const switchLanguage = (): void => language.choose(other.code);
  const switchTheme = (): void => theme.choose(dark ? "light" : "dark");
  return (
    <header class="masthead">
      <h1>
        {text.title} <small>HDU 1010</small>
      </h1>
      <div class="page-tools">
        <button type="button" class="plain" lang={other.code} onClick={switchLanguage}>
          {other.name}
        </button>
        <IconButton icon={dark ? "sun" : "moon"} label={dark ? text.toLight : text.toDark} onClick={switchTheme} />
        <RecentButton />
        {!link.problem.value && (
          <>
            <ShareButton />
            <CopyLink class="primary" label={shareText.copyLink} fragment={() => link.fragment.value} />
          </>
        )}
      </div>
      <p class="rule">{text.rule}</p>
    </header>
  );
}
