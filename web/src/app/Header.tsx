import type { JSX } from "preact";
import { IconButton } from "../lib/controls/Icon.tsx";
import { chosenLanguage, language } from "../lib/preferences.ts";
import { chosenTheme, theme } from "../lib/theme.ts";
import { CopyLink } from "../views/share/CopyLink.tsx";
import { text as linkText } from "../views/share/link-messages.ts";
import { ShareButton } from "../views/share/ShareButton.tsx";
import { fragment, linkProblem } from "./address.ts";
import { text } from "./messages.ts";

/** The switch names the other language in that language, for the reader who needs it. */
const otherLanguage = { en: { code: "zh", name: "中文" }, zh: { code: "en", name: "English" } } as const;

export function Header(): JSX.Element {
  const other = otherLanguage[language.value];
  const dark = theme.value === "dark";
  const switchLanguage = (): void => {
    chosenLanguage.value = other.code;
  };
  const switchTheme = (): void => {
    chosenTheme.value = dark ? "light" : "dark";
  };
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
        {!linkProblem.value && (
          <>
            <ShareButton />
            <CopyLink class="primary" label={linkText.copyLink} fragment={() => fragment.value} />
          </>
        )}
      </div>
      <p class="rule">{text.rule}</p>
    </header>
  );
}
