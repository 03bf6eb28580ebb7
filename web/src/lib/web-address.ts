// Which addresses another person can open.

const isWeb = ({ protocol }: URL): boolean => protocol === "http:" || protocol === "https:";

const isLoopback = ({ hostname }: URL): boolean =>
  /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);

/** The address without its fragment or password, if it is one on the web. */
export function webAddress(text: string): string | undefined {
  try {
    const url = Object.assign(new URL(text.normalize("NFKC")), { hash: "", username: "", password: "" });
    return isWeb(url) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** Likewise, if it also leads to the same place from another device. */
export function publicAddress(text: string): string | undefined {
  const address = webAddress(text);
  return address && !isLoopback(new URL(address)) ? address : undefined;
}
