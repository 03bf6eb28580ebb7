// The addresses at which a server on this computer can be opened.
import type { networkInterfaces } from "node:os";

export const defaultHost = "127.0.0.1";
export const defaultPort = 8010;
export const defaultAddress = `http://${defaultHost}:${defaultPort}/`;

interface Addresses {
  readonly own: string;
  /** For other devices. Empty unless the host stands for every interface. */
  readonly others: readonly string[];
}

export function addressesOf(host: string, port: number, interfaces: typeof networkInterfaces): Addresses {
  const at = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  if (!["0.0.0.0", "::"].includes(host)) return { own: at(host), others: [] };
  const outward = Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { own: at("localhost"), others: outward.map(({ address }) => at(address)) };
}
