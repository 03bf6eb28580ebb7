import type { JSX } from "preact";
import { useText } from "../../lib/language.ts";
import { usePage } from "../page.ts";
import { messages } from "./messages.ts";

/** The shortest and the longest path, as buttons that set T. The row keeps its height while they are unknown. */
export function Extremes(): JSX.Element {
  const text = useText(messages);
  const { analyser, history } = usePage();
  const { times } = analyser.analysis.value;
  const [shortest, found] = [times?.yes[0]?.first, times?.yes.at(-1)?.last];
  if (shortest === undefined || found === undefined) return <div class="row extremes" />;
  const possible = Math.max(found, times?.unknown.at(-1)?.last ?? 0);
  return (
    <div class="row extremes">
      <button type="button" class="small" onClick={() => history.edit({ time: shortest })}>
        {text.shortest(shortest)}
      </button>
      <button type="button" class="small" onClick={() => history.edit({ time: found })}>
        {found === possible ? text.longest(found) : text.longestBetween(found, possible)}
      </button>
    </div>
  );
}
