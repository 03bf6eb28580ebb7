// Finding and running programs. These scripts run before `npm ci`, so they use nothing but Node.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @returns {boolean} Whether this is `test:all`. See tests/scope.ts. */
export const isEveryCase = () => process.env.TEST_ALL === "1";

/** A failure that its message explains in full. */
export class Failure extends Error {}

/**
 * @param {string} name
 * @returns {string | undefined} The program's path, if it is on the PATH.
 */
export function which(name) {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * Runs a program in the project's folder, showing its output. Throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, ...args) {
  const { status, signal, error } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (error) throw new Failure(`Could not run ${program}: ${error.message}`);
  if (status === 0) return;
  // A list of hundreds of files would push the program's own message off the screen.
  const command = [program, ...args].join(" ").replace(/^(.{200}).+/, "$1…");
  throw new Failure(`"${command}" failed (${signal ?? `status ${status}`}).`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} What the program prints; nothing if it is missing or fails.
 */
export function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout : "";
}

/**
 * @param {string} program
 * @returns {string | undefined} The first `1.2.3` in what its `--version` prints.
 */
export function versionOf(program) {
  return /\d+\.\d+\.\d+/.exec(outputOf(program, "--version"))?.[0];
}

/**
 * @param {string} step
 * @returns {void}
 */
export function announce(step) {
  console.log(`\n==> ${step}`);
}
