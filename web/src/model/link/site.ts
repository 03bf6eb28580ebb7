// Where shared links lead. A page opened from a file, or served to this computer alone, needs another site for that.
import { computed, signal } from "@preact/signals";
import { recall, remember } from "../../lib/storage.ts";
import { publicAddress, webAddress } from "../../lib/web-address.ts";
import { ownStamp } from "../../views/share/offline-copy.ts";

export const isLocal = publicAddress(location.href) === undefined;

const chosen = signal(recall("site") ?? "");

export function chooseSite(address: string): void {
  chosen.value = address;
  remember("site", address);
}

/** The site that other devices can open, if one is known. */
export const publicSite = computed(
  () => publicAddress(location.href) ?? publicAddress(chosen.value) ?? publicAddress(ownStamp().site ?? ""),
);

/** Undefined in a file that knows no site. */
export const linkSite = computed(() => publicSite.value ?? webAddress(location.href));

/** A link to give away. It never holds a file's path, which is private and of no use to others. */
export const sharedLink = (fragment: string): string => `${linkSite.value ?? "tempter.html"}#${fragment}`;
