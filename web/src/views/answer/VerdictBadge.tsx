import type { JSX } from "preact";
import { Icon } from "../../lib/controls/Icon.tsx";
import type { Verdict } from "../../model/times.ts";

export const verdictIcons = { YES: "check", NO: "cross", UNKNOWN: "question" } as const;

export function VerdictBadge({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <strong class="verdict-badge">
      <Icon name={verdictIcons[verdict]} />
      {verdict}
    </strong>
  );
}
