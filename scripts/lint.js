// The linters that do not come from npm: clang-format and clang-tidy on all the C++, and actionlint.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { jobs, linters, lintVersion, preferClang, toolchainClang } from "./setup.js";
import { Failure, isEveryCase, outputOf, root, run, versionOf } from "./shell.js";

const [lintMajor] = lintVersion.split(".");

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
function linter(name, major = lintMajor) {
  const tool = join(linters(), name);
  if (versionOf(tool)?.startsWith(`${major}.`)) return tool;
  const need = `${name} ${major} is not on the PATH, and there is no conda client to install it with.`;
  if (process.env.CI) throw new Failure(need);
  console.log(`SKIPPED: ${need}`);
  return undefined;
}

const STANDARD_HEADERS = "algorithm array chrono functional memory optional span string vector".split(" ");

/**
 * Reading the standard headers is half of clang-tidy's time, so they are precompiled once. That hides a missing
 * include, so `test:all` does without. It also needs the toolchain, whose Clang matches this clang-tidy.
 * @param {string} name
 * @param {string[]} flags The compiler's options, which must agree with those of the files that use the result.
 * @returns {string[]} The options that use the precompiled headers; none if there are none.
 */
function precompile(name, flags) {
  const [clang, ownClang] = [toolchainClang(), join(linters(), `clang++-${lintMajor}`)];
  if (isEveryCase() || !clang || !existsSync(ownClang)) return [];
  const header = join(root, "build/lint", `${name}.hpp`);
  writeFileSync(header, STANDARD_HEADERS.map((standard) => `#include <${standard}>\n`).join(""));
  // With the other Clang's folder, it finds the same standard library as that one.
  const options = ["-ccc-install-dir", dirname(clang), "-std=c++23", "-fpch-instantiate-templates", ...flags];
  run(ownClang, ...options, "-c", "-xc++-header", header, "-o", `${header}.pch`);
  return ["-include-pch", `${header}.pch`];
}

/** @returns {string[]} clang-tidy's options for a file that CMake's native build knows. */
function nativeOptions() {
  // The library and the tests differ in these two, and one precompiled header must serve both.
  const shared = ["-fexceptions", "-fPIC"];
  return ["-p=build/lint", ...[...shared, ...precompile("native", shared)].map((flag) => `--extra-arg=${flag}`)];
}

/** @returns {string[]} clang-tidy's options for a file of the bindings. */
function wasmOptions() {
  const flags = outputOf("em++", "--cflags").trim().split(/\s+/);
  return ["--", "-std=c++23", "-Isolver/include", "-Isolver/src", "-Isolver", ...flags, ...precompile("wasm", flags)];
}

/**
 * @param {string} tool
 * @param {string} file
 * @param {string[]} flags
 * @returns {Promise<boolean>} Whether the file is clean.
 */
function tidy(tool, file, flags) {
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
  const isBinding = (/** @type {string} */ file) => file.startsWith("wasm");
  const forBindings = waiting.some(isBinding) ? wasmOptions() : [];
  const forOthers = waiting.every(isBinding) ? [] : nativeOptions();
  let faulty = 0;
  const workers = Array.from({ length: Number(jobs) }, async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      if (!(await tidy(tool, file, isBinding(file) ? forBindings : forOthers))) faulty++;
    }
  });
  await Promise.all(workers);
  if (faulty > 0) throw new Failure(`clang-tidy found fault with ${faulty} of the files.`);
}

/** @returns {void} */
export function lintWorkflows() {
  const tool = linter("actionlint", "1");
  if (tool) run(tool, ".github/workflows/pages.yml");
}
