// "Your code" in tempter.html, which stays small by holding no editor, checker or compiler. `#code-mode` names this
// file or mode.tsx, by the build.
import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import type { Mode, Page } from "../../views/page.ts";
import { messages } from "./messages.ts";
import { Unavailable } from "./Unavailable.tsx";

export function createMode({ site, link }: Page): Mode {
  function View(): JSX.Element {
    const text = useText(messages);
    return (
      <Unavailable>
        <p>{text.notInFile}</p>
        {site.publicUrl.value && <a href={site.linkTo(link.fragment.value)}>{site.publicUrl.value}</a>}
      </Unavailable>
    );
  }
  return { View };
}
