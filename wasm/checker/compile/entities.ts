// Code that is copied from a web page may have `&lt;` for `<`. The judge would not compile it, so neither does the
// checker. The editor offers to clean it.
import { codeOf } from "./source.ts";

const NAMED: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
const ENTITY = /&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{1,5})|#x([\da-f]{1,4}));/gi;

/** `p = &lt;` is good C if there is a variable `lt`. So an entity counts only if its name is not also used alone. */
function hasEntities(text: string): boolean {
  const code = codeOf(text);
  const words = new Set(code.replace(/&(?:amp;)*\w+;/g, " ").split(/\W+/));
  return [...code.matchAll(ENTITY)].some(([, name]) => name === undefined || !words.has(name));
}

const decodedOnce = (text: string): string =>
  text.replace(ENTITY, (_, name?: string, decimal?: string, hex?: string) =>
    name ? (NAMED[name.toLowerCase()] ?? "") : String.fromCodePoint(Number(decimal ?? `0x${hex}`)),
  );

/** The text with its HTML entities decoded, or nothing if its code has none. */
export function withoutHtmlEntities(text: string): string | undefined {
  let clean = text;
  // Some sites encode twice, as in `&amp;lt;`.
  for (let round = 0; round < 3 && hasEntities(clean); round++) clean = decodedOnce(clean);
  return clean === text ? undefined : clean;
}
