// Finds the browsers and their drivers. It is JavaScript so that the benchmarks, which Node runs as they are, can use it.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {...string} names
 * @returns {string | undefined} The first of these programs that is on the PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * Debian's headless shell crashes when any WebAssembly reads past its memory, as a faulty program may, where it should
 * throw. With this flag it tests each address, which is a little slower, and throws.
 */
export const BOUNDS_CHECKS = "--js-flags=--wasm-enforce-bounds-checks";

/** @returns {string} */
export function chromiumPath() {
  // The headless shell is the same engine without the browser's windows, which take half of a short test's time.
  const path =
    process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("Put chromium or google-chrome on the PATH, or name the program in CHROMIUM.");
  return path;
}
