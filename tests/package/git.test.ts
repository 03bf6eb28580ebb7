// An install from a git URL builds everything again, for minutes, so it is a step of its own: `test:git`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run, SAMPLE, scratchFolder } from "../cli/run.ts";
import { exampleIn } from "./examples.ts";

const project = scratchFolder();

test("the last commit installs from a git URL, and gives the command and the library", { timeout: 1_200_000 }, () => {
  const example = exampleIn("docs/javascript-library.md", "js");
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "main.js"), example.code);
  execFileSync("npm", ["install", "--allow-git=root", `git+${pathToFileURL(".")}#${commit}`], { cwd: project });
  expect(run(join(project, "node_modules/.bin/tempter"), [], SAMPLE).stdout).toBe("NO\nYES\n");
  expect(run(process.execPath, ["main.js"], "", project).stdout).toBe(example.output);
});
