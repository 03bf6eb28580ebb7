// 256×256 boards in WebAssembly: one T at a time, and how well the limits hold.
import { ask, caseOf, expand, readBoards } from "./boards.js";
import { commands, figure, metered, peakOf, printTable } from "./measure.js";

/** @import { Board } from "./boards.js" */

const limit = 5;

/**
 * Ten T from the shortest path to 90% of an upper bound on the longest. Both come from the reasons for a NO: for a T of
 * 0, and for a T that is too late. The bound that counts cells is used, which is at least the one that counts colours.
 * @param {Board} board
 * @returns {number[]}
 */
function timesFor(board) {
  const probes = [0, 1e9 - 1, 1e9].map((time) => caseOf(board, time));
  const reasons = ask(commands.native, ["solve"], probes).replies.map((reply) => JSON.parse(reply));
  const { shortest } = reasons[0];
  const ceiling = reasons.find((reply) => reply.reason === "too_late").at_most;
  return Array.from(
    { length: 10 },
    (_, step) => shortest + 2 * Math.floor(((0.9 * ceiling - shortest) * (step + 1)) / 20),
  );
}

/** @returns {boolean} Whether each T gets its path, and the time limit holds to 10%. */
export function largest() {
  let met = true;
  const rows = readBoards("256").map((board) => {
    const solved = timesFor(board).map((time) => ask(commands.wasm, ["solve"], [caseOf(board, time)]));
    const paths = solved.filter(({ replies }) => JSON.parse(replies[0] ?? "").verdict === "YES").length;
    const slowest = Math.max(...solved.map(({ seconds }) => seconds));
    const { replies, seconds, errors } = ask(metered, ["times", "--time-limit", String(limit)], [caseOf(board)]);
    met &&= paths === solved.length && seconds <= 1.1 * limit;
    const open = expand(JSON.parse(replies[0] ?? "").unknown).length;
    const cells = [figure(slowest, 2), figure(seconds, 2), figure(open), figure(peakOf(errors))];
    return [board.name, `${paths} of ${solved.length}`, ...cells];
  });
  printTable(
    ["Board", "Paths found", "Slowest, s", `\`times\` limited to ${limit} s, s`, "Undecided T", "Peak MB"],
    rows,
  );
  return met;
}
