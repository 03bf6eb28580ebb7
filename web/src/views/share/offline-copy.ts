// An offline copy of the page says, in a meta element, which puzzle it opens on and which site its links lead to.

export interface CopyOrigin {
  readonly fragment?: string;
  readonly site?: string;
}

const NAME = "tempter-copy";

/** Empty unless this page is an offline copy. */
export function readCopyOrigin(): CopyOrigin {
  return document.querySelector<HTMLMetaElement>(`meta[name=${NAME}]`)?.dataset ?? {};
}

/** Throws if `source` is not the single file, as when a host answers every address with its front page. */
export function withCopyOrigin(source: string, { fragment = "", site = "" }: CopyOrigin): string {
  const [old] = new RegExp(`<meta name="${NAME}"[^>]*>`).exec(source) ?? [];
  if (!old) throw new Error("Not the page as one file");
  const meta = Object.assign(document.createElement("meta"), { name: NAME });
  Object.assign(meta.dataset, { fragment, site });
  return source.replace(old, () => meta.outerHTML);
}
