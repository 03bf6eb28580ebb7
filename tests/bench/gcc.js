// A judge that shares no code with the checker: GCC's build of a program, run on boards with independent answers.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { readData } from "./measure.js";

/** More cases would catch rarer faults, but a right textbook search must still finish well within the time limit. */
const mixedCases = 3000;

/** Seconds of CPU time, blocks of output and kilobytes of memory. A faulty program may run or print without end. */
const limits = "ulimit -t 6 -f 2000 -v 500000";

/** @returns {{ input: string, expected: string }} Mixed cases, then boards that are too slow without a parity test. */
function judgeData() {
  const cases = readData("judge-mixed.in.gz").split(/^(?=\d)/m, mixedCases);
  const answers = readData("judge-mixed.out.gz").split("\n", mixedCases);
  for (let round = 0; round < 20; round++) {
    for (const time of [29, 31, 33]) {
      cases.push(`6 6 ${time}\nS.....\n${"......\n".repeat(4)}.....D\n`);
      answers.push("NO");
    }
  }
  return { input: `${cases.join("")}0 0 0\n`, expected: `${answers.join("\n")}\n` };
}

/**
 * @param {string} name Its ending tells C from C++.
 * @param {string} source
 * @returns {boolean} Whether it compiles, and answers every case rightly and in time. Throws if GCC is missing.
 */
export function passesUnderGcc(name, source) {
  const cwd = mkdtempSync(join(tmpdir(), "tempter-"));
  try {
    writeFileSync(join(cwd, name), source);
    const build = spawnSync(extname(name) === ".c" ? "gcc" : "g++", ["-O1", "-w", name], { cwd });
    if (build.error) throw build.error;
    if (build.status !== 0) return false;
    const { input, expected } = judgeData();
    writeFileSync(join(cwd, "input"), input);
    const run = spawnSync("bash", ["-c", `${limits}; exec ./a.out <input >output`], { cwd, stdio: "ignore" });
    if (run.error) throw run.error;
    return run.status === 0 && readFileSync(join(cwd, "output"), "utf8") === expected;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
