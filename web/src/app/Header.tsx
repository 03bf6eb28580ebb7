import type { JSX } from "preact";
import { chosenLanguage, language } from "../i18n/language.ts";
import { fragment, linkProblem } from "../link/address.ts";
import { CopyLink } from "../link/CopyLink.tsx";
import { text as linkText } from "../link/messages.ts";
import { ShareButton } from "../share/ShareButton.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { chosenTheme, theme } from "../ui/theme.ts";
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
