import { linkWithCases } from "../../../../wasm/shared/link/cases.ts";
import { encodeLink } from "../../../../wasm/shared/link/format.ts";
import type { Page, Shared } from "../../views/page.ts";
import { messages } from "./messages.ts";
import type { JudgeState } from "./state.ts";

/** With the site's address, this stays under the 2,000 characters that chat apps leave alone. */
const LONGEST_FRAGMENT = 1900;
/** No case takes fewer characters of a link than this. */
const SHORTEST_CASE = 10;

/** A link to all the cases, which opens on the chosen one. A link with only some would pass for the whole input. */
export function sharedCases({ language, link }: Page, { judge, selection }: JudgeState): Shared {
  const text = messages[language.value];
  const { status, cases } = judge.judging.value;
  if (cases.count * SHORTEST_CASE > LONGEST_FRAGMENT) return { whyNot: text.tooManyToShare };
  if (status !== "done") return { whyNot: text.unfinishedToShare };
  if (cases.count === 0) return { whyNot: text.nothingToShare };
  if (cases.indexesOf("ERROR").length > 0) return { whyNot: text.damagedToShare };
  const { puzzle, options } = linkWithCases(cases.puzzles(0, cases.count - 1), selection.chosen.value?.index ?? 0);
  const shared = { puzzle, options: { ...link.options.value, ...options } };
  return encodeLink(shared).length <= LONGEST_FRAGMENT ? shared : { whyNot: text.tooManyToShare };
}
