// A saved copy of the page carries a stamp: the puzzle it opens on, and the site that its links lead to.

export interface Stamp {
  readonly fragment?: string;
  readonly site?: string;
}

const NAME = "tempter-copy";

export function ownStamp(): Stamp {
  return document.querySelector<HTMLMetaElement>(`meta[name=${NAME}]`)?.dataset ?? {};
}

/** Throws if `source` is not the single file, as when a host answers every address with its front page. */
export function stamped(source: string, { fragment = "", site = "" }: Stamp): string {
  const [old] = new RegExp(`<meta name="${NAME}"[^>]*>`).exec(source) ?? [];
  if (!old) throw new Error("Not the page as one file");
  const meta = Object.assign(document.createElement("meta"), { name: NAME });
  Object.assign(meta.dataset, { fragment, site });
  return source.replace(old, () => meta.outerHTML);
}
