// `tempter check` on programs with slips: is a fix offered, does it pass under GCC, and is it small and in place?
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { passesUnderGcc } from "./gcc.js";
import { commands, printTable } from "./measure.js";
import { slipSets, slips } from "./programs.js";

/** @typedef {import("./programs.js").Slip} Slip */
/** @typedef {{ verdict?: string, fix?: { source: string } }} Reply */
/** @typedef {"not caught" | "no fix" | "false fix" | "large fix" | "fixed elsewhere" | "fixed in place"} Outcome */

/**
 * @typedef {object} Change A run of lines that a fix replaces. An insertion removes none.
 * @property {number} line The first line removed, or the line that an insertion goes before.
 * @property {number} removed
 * @property {number} added
 */

/** A fix that changes more than this is a rewrite, from which a student cannot see the mistake. */
const linesForEachFault = 2;

/** The least shares of a set that must be fixed, and fixed in place. No fix may be false. */
const targets = { fixed: 0.9, inPlace: 0.8 };

/**
 * Runs a command in a temporary folder that holds the given files.
 * @param {import("./measure.js").Command} command
 * @param {[name: string, content: string | Buffer][]} files Their paths are added to the command.
 * @returns {string} What it printed. Throws unless it exits with 0 or 1.
 */
function outputFor([program, ...args], files) {
  const folder = mkdtempSync(join(tmpdir(), "tempter-"));
  try {
    for (const [name, content] of files) writeFileSync(join(folder, name), content);
    const paths = files.map(([name]) => join(folder, name));
    const run = spawnSync(program, [...args, ...paths], { encoding: "utf8", maxBuffer: 2 ** 30 });
    if (run.status !== 0 && run.status !== 1) throw new Error(`${program} failed: ${run.error ?? run.stderr}`);
    return run.stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {Slip[]} all
 * @returns {Reply[]}
 */
function check(all) {
  const output = outputFor(
    [...commands.wasm, "check", "--json"],
    all.map(({ name, bytes }) => [name, bytes]),
  );
  const replies = output.split("\n").filter(Boolean);
  if (replies.length !== all.length) throw new Error(`There were ${replies.length} replies to ${all.length} programs.`);
  return replies.map((reply) => JSON.parse(reply));
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Change[]}
 */
function changesBetween(before, after) {
  const diff = outputFor(
    ["diff", "-U0", "--strip-trailing-cr"],
    [
      ["before", before],
      ["after", after],
    ],
  );
  const hunks = [...diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)];
  return hunks.map(([, start, removed = "1", added = "1"]) => ({
    // For an insertion, diff names the line that it goes after.
    line: Number(start) + (removed === "0" ? 1 : 0),
    removed: Number(removed),
    added: Number(added),
  }));
}

/**
 * A fix is in place if it changes each fault's line or the one beside it. What was left out may return anywhere.
 * @param {Slip} slip
 * @param {Reply} reply
 * @param {(name: string, source: string) => boolean} passes Judges a fixed program.
 * @returns {Outcome}
 */
export function outcomeOf({ name, bytes, lines, dropped }, { verdict = "accepted", fix }, passes) {
  if (fix && !passes(name, fix.source)) return "false fix";
  if (!fix) return verdict === "accepted" ? "not caught" : "no fix";
  const changes = changesBetween(bytes.toString(), fix.source);
  const size = changes.reduce((sum, { removed, added }) => sum + Math.max(removed, added), 0);
  if (size > linesForEachFault * lines.length) return "large fix";
  const isChanged = (/** @type {number} */ fault) =>
    changes.some(({ line, removed }) => line - 1 <= fault && fault <= line + removed);
  return dropped || lines.every(isChanged) ? "fixed in place" : "fixed elsewhere";
}

/**
 * @param {{ outcome: Outcome }[]} results
 * @returns {{ programs: number, caught: number, fixed: number, inPlace: number, falseFixes: number }}
 */
function tally(results) {
  const count = (/** @type {Outcome} */ wanted) => results.filter(({ outcome }) => outcome === wanted).length;
  return {
    programs: results.length,
    caught: results.length - count("not caught"),
    fixed: count("fixed in place") + count("fixed elsewhere"),
    inPlace: count("fixed in place"),
    falseFixes: count("false fix"),
  };
}

/**
 * @param {import("./programs.js").SlipSet} set
 * @param {string} prefix Only the programs whose names begin with this are checked.
 * @returns {boolean} Whether the set meets the targets.
 */
function measureSet(set, prefix) {
  const chosen = slips(set).filter(({ name }) => name.startsWith(prefix));
  if (chosen.length === 0) throw new Error(`No program in ${set} has a name that begins with "${prefix}".`);
  const replies = check(chosen);
  const results = chosen.map((slip, index) => ({
    ...slip,
    outcome: outcomeOf(slip, replies[index] ?? {}, passesUnderGcc),
  }));

  // The unseen set gives totals only, because a list of its misses would invite tuning on them.
  const misses = set === "styles-unseen" ? [] : results.filter(({ outcome }) => outcome !== "fixed in place");
  for (const { name, outcome, lines } of misses) console.log(`${name}: ${outcome}; faulty lines: ${lines.join(", ")}`);

  const total = tally(results);
  const groups = {
    "One fault": tally(results.filter(({ lines }) => lines.length === 1)),
    "Several faults": tally(results.filter(({ lines }) => lines.length > 1)),
    All: total,
  };
  const [fixed, inPlace] = [Math.ceil(targets.fixed * total.programs), Math.ceil(targets.inPlace * total.programs)];
  printTable(
    [set, "Programs", "Caught", "Fixed", "In place", "False"],
    [
      ...Object.entries(groups).map(([title, counts]) => [title, ...Object.values(counts).map(String)]),
      ["Target", "", "", `${fixed}`, `${inPlace}`, "0"],
    ],
  );
  console.log();
  return total.fixed >= fixed && total.inPlace >= inPlace && total.falseFixes === 0;
}

/**
 * @param {string} [argument] A set, as in `styles`, or a set and the start of a name, as in `styles/abc`.
 * @returns {boolean} Whether each set meets the targets. Without an argument, every set is measured.
 */
export function fixes(argument = "") {
  const [wanted, prefix = ""] = argument.split("/");
  const sets = slipSets.filter((set) => !wanted || set === wanted);
  if (sets.length === 0) throw new Error(`There is no set "${wanted}". There are: ${slipSets.join(", ")}.`);
  return sets.map((set) => measureSet(set, prefix)).every(Boolean);
}
