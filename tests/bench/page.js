// What the benchmarks of the page share: the production build on a free port, and a browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { BOUNDS_CHECKS, chromiumPath } from "../browser/programs.js";
import { commands } from "./measure.js";

/**
 * Serves the page for as long as `use` runs.
 * @template Result
 * @param {(address: string) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
export async function withSite(use) {
  const [node, ...launcher] = commands.wasm;
  const server = spawn(node, [...launcher, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [address = ""] = /http\S+/.exec(String(await once(server.stdout, "data"))) ?? [];
    return await use(address);
  } finally {
    server.kill();
  }
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch({ executablePath: chromiumPath(), args: [BOUNDS_CHECKS] });
}
