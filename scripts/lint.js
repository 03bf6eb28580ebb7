// The linters that do not come from npm: clang-format and clang-tidy on all the C++, and actionlint.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { jobs, linters, lintVersion, preferClang } from "./setup.js";
import { Failure, outputOf, root, run, versionOf } from "./shell.js";

/** @returns {string[]} */
function cppFiles() {
  return ["solver", "tests", "wasm"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, `${file}`)))
    .filter((file) => /\.[ch]pp$/.test(file) && !file.startsWith("tests/data/"));
}

/**
 * Each release formats and warns a little differently, so only one will do. Outside CI, its absence is a skip.
 * @param {string} name
 * @param {string} [major]
 * @returns {string | undefined}
 */
function linter(name, major = lintVersion.split(".")[0]) {
  const tool = join(linters(), name);
  if (versionOf(tool)?.startsWith(`${major}.`)) return tool;
  const need = `${name} ${major} is not on the PATH, and there is no conda client to install it with.`;
  if (process.env.CI) throw new Failure(need);
  console.log(`SKIPPED: ${need}`);
  return undefined;
}

/**
 * @param {string} tool
 * @param {string} file
 * @returns {Promise<boolean>} Whether the file is clean.
 */
function tidy(tool, file) {
  const forEmscripten = () => outputOf("em++", "--cflags").trim().split(/\s+/);
  const flags = file.startsWith("wasm")
    ? ["--", "-std=c++23", "-Isolver/include", "-Isolver/src", "-Isolver", ...forEmscripten()]
    : ["-p=build/lint"];
  return new Promise((resolve) => {
    execFile(tool, ["--quiet", file, ...flags], { cwd: root }, (error, findings, errors) => {
      if (error) console.log(findings || errors);
      resolve(!error);
    });
  });
}

/** @returns {void} */
export function formatCpp() {
  const tool = linter("clang-format");
  if (tool) run(tool, "-i", ...cppFiles());
}

/**
 * clang-tidy takes minutes for all the files, so `npm test` gives it only those with changes that are not committed.
 * @returns {string[]} Their paths. A header stands for the source of the same name.
 */
export function changedCpp() {
  const changed = outputOf("git", "diff", "--name-only", "--relative", "HEAD");
  const added = outputOf("git", "ls-files", "--others", "--exclude-standard");
  return (`${changed}${added}`.match(/^.*\.[ch]pp$/gm) ?? []).map((file) => file.replace(/hpp$/, "cpp"));
}

/**
 * Runs clang-format on all the C++, and clang-tidy on some or all of it.
 * @param {string[]} paths For clang-tidy: the files whose paths begin with one of these.
 * @returns {Promise<void>}
 */
export async function lintCpp(paths) {
  const [formatter, tool] = [linter("clang-format"), linter("clang-tidy")];
  if (formatter) run(formatter, "--dry-run", "--Werror", ...cppFiles());
  if (!tool || paths.length === 0) return;
  run("cmake", "--preset", "lint", "--log-level=WARNING", ...preferClang());
  const sources = cppFiles().filter((file) => file.endsWith(".cpp"));
  const waiting = sources.filter((file) => paths.some((path) => file.startsWith(path)));
  let faulty = 0;
  const workers = Array.from({ length: Number(jobs) }, async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) if (!(await tidy(tool, file))) faulty++;
  });
  await Promise.all(workers);
  if (faulty > 0) throw new Failure(`clang-tidy found fault with ${faulty} of the files.`);
}

/** @returns {void} */
export function lintWorkflows() {
  const tool = linter("actionlint", "1");
  if (tool) run(tool, ".github/workflows/pages.yml");
}
