// What the benchmarks share: the commands, the data and a stopwatch.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** @typedef {[string, ...string[]]} Command */

/** @type {{ wasm: Command, native: Command }} */
export const commands = { wasm: [process.execPath, "build/launcher/tempter.js"], native: ["build/native/tempter"] };

/**
 * @param {string} name A file in tests/data/.
 * @returns {string}
 */
export function readData(name) {
  const bytes = readFileSync(new URL(`../data/${name}`, import.meta.url));
  return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/**
 * Runs a command on `input`. Throws unless it exits with 0, or with 3 for "undecided".
 * @param {Command} command
 * @param {string} input
 * @returns {{ output: string, errors: string, seconds: number }}
 */
export function timed([program, ...args], input) {
  const bytes = Buffer.from(input);
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { input: bytes, maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0 && status !== 3) throw new Error(`${program} failed: ${error ?? stderr}`);
  return { output: stdout.toString(), errors: stderr.toString(), seconds };
}

/**
 * The time that a command takes over judge input, less its time over none: the best of `runs` for each.
 * @param {Command} command
 * @param {string} input
 * @param {string} expected The right output. Any other throws.
 * @param {number} runs
 * @returns {number} Seconds.
 */
export function netSeconds(command, input, expected, runs) {
  let [whole, startUp] = [Infinity, Infinity];
  for (let run = 0; run < runs; run++) {
    const { output, seconds } = timed(command, input);
    if (output !== expected) throw new Error(`${command.join(" ")} gave a wrong answer`);
    whole = Math.min(whole, seconds);
    startUp = Math.min(startUp, timed(command, "0 0 0\n").seconds);
  }
  return whole - startUp;
}

/**
 * Prints a Markdown table, ready for docs/benchmarks.md.
 * @param {string[]} heading
 * @param {string[][]} rows
 * @returns {void}
 */
export function printTable(heading, rows) {
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)));
  for (const row of [heading, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`);
  }
}

/**
 * @param {number} value
 * @param {number} [decimals]
 * @returns {string}
 */
export function figure(value, decimals = 0) {
  return value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

const peakHook = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/**
 * The WebAssembly command, made to report its peak memory. A process begins with its parent's peak, so a small shell
 * stands between.
 * @type {Command}
 */
export const metered = [
  "sh",
  "-c",
  '"$@"; exit',
  "sh",
  process.execPath,
  "--import",
  peakHook,
  ...commands.wasm.slice(1),
];

/**
 * @param {string} errors What `metered` wrote to standard error.
 * @returns {number} The most megabytes that it held, Node's own included.
 */
export function peakOf(errors) {
  return Number(errors.trim().split("\n").at(-1)) / 1024;
}
