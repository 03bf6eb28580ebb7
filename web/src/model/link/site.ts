// Where shared links lead. A page opened from a file, or served to this computer alone, needs another site for that.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { KeyValueStore } from "../../lib/storage.ts";
import { publicAddress, webAddress } from "../../lib/web-address.ts";

export interface Site {
  /** Whether only this computer can open the page's own address. */
  readonly isLocal: boolean;
  /** The site that other devices can open, if one is known. */
  readonly publicUrl: ReadonlySignal<string | undefined>;
  /** That, or else the page's own site. Undefined in a file that knows no site. */
  readonly url: ReadonlySignal<string | undefined>;
  /** A link to give away. It never holds a file's path, which is private and of no use to others. */
  linkTo(fragment: string): string;
  choose(address: string): void;
}

/** `copiedFrom` is the site that an offline copy was saved from. */
export function createSite(store: KeyValueStore, ownAddress: string, copiedFrom = ""): Site {
  const chosen = signal(store.get("site") || copiedFrom);
  const publicUrl = computed(() => publicAddress(ownAddress) ?? publicAddress(chosen.value));
  const url = computed(() => publicUrl.value ?? webAddress(ownAddress));
  return {
    isLocal: publicAddress(ownAddress) === undefined,
    publicUrl,
    url,
    linkTo: (fragment) => `${url.value ?? "tempter.html"}#${fragment}`,
    choose(address) {
      chosen.value = address;
      store.set("site", address);
    },
  };
}
