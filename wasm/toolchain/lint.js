// clang-format and clang-tidy, on all the C++.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { clangVersion, jobs } from "./setup.js";
import { Failure, root, run, versionOf } from "./shell.js";

/**
 * @param {string[]} folders
 * @returns {string[]}
 */
function cppFiles(...folders) {
  return folders
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, `${file}`)))
    .filter((file) => /\.[ch]pp$/.test(file));
}

/** @returns {void} */
export function lintCpp() {
  // Each release formats and warns a little differently, so only one can be the judge.
  if (!["clang-format", "clang-tidy"].every((tool) => versionOf(tool)?.startsWith(`${clangVersion}.`))) {
    const need = `The C++ lint needs clang-format and clang-tidy ${clangVersion}.`;
    if (process.env.CI) throw new Failure(need);
    console.log(`SKIPPED. ${need}`);
    return;
  }
  run("clang-format", "--dry-run", "--Werror", ...cppFiles("solver", "wasm", "tests"));
  run("run-clang-tidy", "-quiet", "-j", jobs, "-p", "build/sanitize");
}
