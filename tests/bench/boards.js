// The benchmark boards, and what the commands say of them.
import { readData, timed } from "./measure.js";

/**
 * `longest` and `times`, where present, come from an independent solver.
 * @typedef {[number, number]} Run
 * @typedef {{ name: string, rows: string[], longest?: Run, times?: Run[] | null }} Board
 */

/**
 * @param {string} set As in tests/data/boards-SET.jsonl.gz.
 * @returns {Board[]}
 */
export function readBoards(set) {
  const lines = readData(`boards-${set}.jsonl.gz`).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * @param {Run[]} runs
 * @returns {number[]}
 */
export function expand(runs) {
  return runs.flatMap(([first, last]) => Array.from({ length: (last - first) / 2 + 1 }, (_, step) => first + 2 * step));
}

/**
 * @param {Board} board
 * @param {number} [time]
 * @returns {string}
 */
export function caseOf({ rows }, time = 1) {
  return `${rows.length} ${rows[0]?.length} ${time}\n${rows.join("\n")}\n`;
}

/**
 * @param {import("./measure.js").Command} command
 * @param {string[]} args
 * @param {string[]} cases
 * @returns {{ replies: string[], errors: string, seconds: number }} A line of JSON for each case, and the time without start-up.
 */
export function ask(command, args, cases) {
  /** @type {import("./measure.js").Command} */
  const call = [...command, ...args, "--json"];
  const { output, errors, seconds } = timed(call, cases.join(""));
  return { replies: output.trim().split("\n"), errors, seconds: Math.max(0, seconds - timed(call, "0 0 0\n").seconds) };
}
