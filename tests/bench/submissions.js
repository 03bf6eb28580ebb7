// `tempter check` on students' programs in many styles: are its verdicts, causes and lines right?
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commands, printTable } from "./measure.js";
import { programs } from "./programs.js";

/** @typedef {{ verdict?: string, findings?: { code: string, line?: number }[] }} Reply */

/**
 * @param {import("./programs.js").Program[]} all
 * @returns {Reply[]}
 */
function check(all) {
  const folder = mkdtempSync(join(tmpdir(), "tempter-"));
  try {
    for (const { name, bytes } of all) writeFileSync(join(folder, name), bytes);
    const [node, ...launcher] = commands.wasm;
    const files = all.map(({ name }) => join(folder, name));
    const { stdout } = spawnSync(node, [...launcher, "check", "--json", "--no-fix", ...files], { encoding: "utf8" });
    return stdout.split(/(?<=\n)/).map((line) => JSON.parse(line));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @returns {boolean} Whether the first findings, which are those that a student acts on, meet the targets. */
export function submissions() {
  const all = programs();
  const replies = check(all);
  const scores = all.map(({ name, verdicts, causes, line }, index) => {
    const { verdict = "", findings: [{ code, line: found } = { code: "unknown" }] = [] } = replies[index] ?? {};
    const score = {
      verdict: verdicts.includes(verdict),
      cause: causes.includes(code),
      line: line !== undefined && found !== undefined && Math.abs(found - line) <= 2,
      misleading: code !== "unknown" && !causes.includes(code),
    };
    if (!score.verdict || (causes.length > 0 && !score.cause) || (line && !score.line)) {
      console.log(
        `${name}: ${verdict}, ${code}, line ${found ?? "-"}; labelled ${verdicts}, ${causes}, line ${line ?? "-"}`,
      );
    }
    return score;
  });

  const [faulty, located] = [all.filter(({ causes }) => causes.length > 0), all.filter(({ line }) => line)];
  /** @type {[string, keyof (typeof scores)[number], number, string, (share: number) => boolean][]} */
  const measures = [
    ["Verdicts right", "verdict", all.length, "all", (share) => share === 1],
    ["Causes named", "cause", faulty.length, "80%", (share) => share >= 0.8],
    ["Lines within 2", "line", located.length, "70%", (share) => share >= 0.7],
    ["Misleading findings", "misleading", all.length, "at most 1 in 27", (share) => share <= 1 / 27],
  ];
  const results = measures.map(([title, key, of, target, meets]) => {
    const count = scores.filter((score) => score[key]).length;
    return { row: [title, `${count} of ${of}`, target], met: meets(count / of) };
  });
  printTable(
    ["Measure", "Result", "Target"],
    results.map(({ row }) => row),
  );
  return results.every(({ met }) => met);
}
